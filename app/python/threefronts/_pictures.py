"""Draws one seat's view as plain shapes, for a notebook or an array."""
import html
import re
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from threefronts._core import Game

Json = dict[str, Any]
Point = tuple[float, float]

NIGHT, SQUARE, INK, FAINT = "#161b26", "#273145", "#f2f4f8", "#8b97ad"
HIT, RUNE = "#e5604d", "#6fd0a0"
SEATS = ["#3f8fdc", "#d9822b", "#3aa675", "#c45a9c",
         "#8b74d9", "#a89a2a", "#2ea3ad", "#c75454"]
LETTERS = {"soldier": "S", "knight": "N", "bishop": "B", "rook": "R",
           "queen": "Q", "king": "K"}


class Shape(NamedTuple):
    kind: Literal["rectangle", "ellipse", "line"]
    first: Point  # Two corners, or two ends.
    second: Point
    colour: str


@dataclass
class Picture:
    width: int
    height: int
    shapes: list[Shape] = field(default_factory=list)
    labels: list[tuple[Point, str, str]] = field(default_factory=list)

    def mark(self, kind: Literal["rectangle", "ellipse"], middle: Point,
             radius: float, colour: str) -> None:
        x, y = middle
        self.shapes.append(Shape(
            kind, (x - radius, y - radius), (x + radius, y + radius), colour))

    def write(self, middle: Point, text: object, colour: str = INK) -> None:
        self.labels.append((middle, str(text), colour))

    def svg(self) -> str:
        parts = [f'<svg xmlns="http://www.w3.org/2000/svg" '
                 f'width="{self.width}" height="{self.height}" '
                 'font-family="sans-serif" font-size="12" '
                 'text-anchor="middle">'
                 f'<rect width="100%" height="100%" fill="{NIGHT}"/>']
        for kind, (x, y), (x2, y2), colour in self.shapes:
            parts.append(
                f'<path d="M{x:g} {y:g}L{x2:g} {y2:g}" stroke="{colour}"/>'
                if kind == "line" else
                f'<rect x="{x:g}" y="{y:g}" width="{x2 - x:g}" '
                f'height="{y2 - y:g}" fill="{colour}" '
                f'rx="{x2 - x if kind == "ellipse" else 2:g}"/>')
        parts += [f'<text x="{x:g}" y="{y + 4:g}" fill="{colour}">'
                  f'{html.escape(text)}</text>'
                  for (x, y), text, colour in self.labels]
        return "".join(parts) + "</svg>"

    def pixels(self) -> Any:
        """Rows of red, green and blue bytes. It needs Pillow and NumPy."""
        import numpy as np
        from PIL import Image, ImageDraw

        image = Image.new("RGB", (self.width, self.height), NIGHT)
        pen = ImageDraw.Draw(image)
        for kind, first, second, colour in self.shapes:
            getattr(pen, kind)([first, second], fill=colour)
        for (x, y), text, colour in self.labels:
            pen.text((x - pen.textlength(text) / 2, y - 6), text, fill=colour)
        return np.array(image)


def column_and_row(name: str) -> tuple[int, int]:
    """Of a square or a cell, such as "c10", from 0."""
    return ord(name[0]) - ord("a"), int(re.sub(r"\D", "", name)) - 1


def draw_board(view: Json, rules: Json) -> Picture:
    size, side = 48, 9

    def middle(name: str) -> Point:
        column, row = column_and_row(name)
        return size * (column + 1), size * (side - row)

    picture = Picture(size * (side + 1), size * (side + 1))
    for rank, file in enumerate("abcdefghi", 1):
        picture.write((size * rank, size * side + 35), file, FAINT)
        picture.write((12, size * (side + 1 - rank)), rank, FAINT)
        for row in range(1, side + 1):
            picture.mark("rectangle", middle(f"{file}{row}"), 23, SQUARE)
    for rune in view["runes"]:
        picture.write(middle(rune["square"]), "+" + rune["bonus"], RUNE)
    for piece in view["pieces"]:
        x, y = middle(piece["square"])
        picture.mark("ellipse", (x, y), 21, SEATS[piece["seat"]])
        if not piece["active"]:
            picture.mark("ellipse", (x, y), 18, SQUARE)
        picture.write((x, y - 8), LETTERS[piece["kind"]])
        picture.write((x, y + 6), f"{piece['atk']}/{piece['hp']}")
    picture.write((picture.width / 2, 12), "Turn {}. Mana {} and {}".format(
        view["turn"], *view["mana"]))
    return picture


def draw_seas(view: Json, rules: Json) -> Picture:
    size, width, height = 24, rules["width"], rules["height"]
    picture = Picture(size * (2 * width + 3), size * (height + 2))

    def middle(sea: int, column: int, row: int) -> Point:
        return (size * (1.5 + column + sea * (width + 1)), size * (row + 1.5))

    for sea, title in enumerate(("Own fleet", "Target")):
        picture.write((size * (1 + width / 2 + sea * (width + 1)), 12), title)
        for column in range(width):
            picture.write(middle(sea, column, height), chr(97 + column), FAINT)
            for row in range(height):
                picture.mark("rectangle", middle(sea, column, row), 11, SQUARE)
    for row in range(height):
        picture.write(middle(0, width, row), row + 1, FAINT)
    for ship in view.get("ships") or []:
        column, row = column_and_row(ship["at"])
        down = ship["at"].endswith("v")
        for part in range(ship["length"]):
            picture.mark("rectangle", middle(
                0, column + part * (not down), row + part * down), 11, FAINT)
    for sea, shots in enumerate((view["incoming"], view["shots"])):
        for shot in shots:
            place = middle(sea, *column_and_row(shot["cell"]))
            missed = shot["result"] == "miss"
            picture.mark("ellipse", place, 3 if missed else 9,
                         INK if missed else HIT)
            if "length" in shot:
                picture.write(place, shot["length"])
    return picture


def draw_sky(view: Json, rules: Json) -> Picture:
    size = max(16, 640 // max(rules["width"], rules["height"]))
    picture = Picture(size * rules["width"] + 64, size * rules["height"] + 80)
    places = {star["id"]: (32 + size * (star["x"] + 0.5),
                           40 + size * (star["y"] + 0.5))
              for star in view["stars"]}
    for fleet in view["fleets"]:
        (x, y), (x2, y2) = places[fleet["from"]], places[fleet["to"]]
        share = (view["turn"] - fleet["launch"] + 0.5) / (
            fleet["arrival"] - fleet["launch"] + 1)
        x, y = x + share * (x2 - x), y + share * (y2 - y)
        colour = SEATS[fleet["owner"]]
        picture.shapes.append(Shape("line", (x, y), (x2, y2), colour))
        picture.mark("rectangle", (x, y), 8, colour)
        picture.write((x, y), fleet["ships"])
    for star in view["stars"]:
        x, y = places[star["id"]]
        radius = 21 if star["id"] == view.get("giant") else 14
        picture.mark("ellipse", (x, y), radius,
                     SQUARE if star["owner"] is None else SEATS[star["owner"]])
        picture.write((x, y), "?" if star["ships"] is None else star["ships"])
        picture.write((x, y + radius + 8), f"#{star['id']}", FAINT)
    points = ", ".join(map(str, view["points"])) if rules["hold"] else ""
    picture.write((picture.width / 2, 12),
                  f"Turn {view['turn']}" + (points and f". Points {points}"))
    return picture


def picture_of(game: Game, seat: int | None = None) -> Picture:
    draw = {"evopawness": draw_board, "battleship": draw_seas,
            "betelgeuse": draw_sky}[game.name]
    return draw(game.position(seat)["view"], game.rules)


def svg(game: Game, seat: int | None = None) -> str:
    return picture_of(game, seat).svg()


def pixels(game: Game, seat: int | None = None) -> Any:
    return picture_of(game, seat).pixels()
