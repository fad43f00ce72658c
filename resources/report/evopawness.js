// EvoPawness's board, from Black's side, with the pieces as the window draws them.

const armies = [
  {line: "#0a0c12", body: "#3d4458", shade: "#272c3b"},
  {line: "#2a2e3b", body: "#fbf7ec", shade: "#d9d0bb"},
];
const bonusColors = {hp: "#cc2f45", atk: "#ffc247", step: "#bfe9dc", unknown: "#b48cff"};

function onSquare(name, ...children) {
  const [file, rank] = cellOf(name);
  return svg("g", {transform: `translate(${100 * (8 - file)} ${100 * rank})`}, children);
}

function drawFigure(piece, figure, x, y, size) {
  return [art(figure, x, y, size, {line: ink, body: bonusColors[figure]}),
    label(piece[figure], x - (figure === "step" ? 2 : 0), y, size * 0.6, {fill: figure === "hp" ? paper : ink})];
}

function drawPiece(piece, seat) {
  const army = armies[piece.seat];
  const inks = {...army, accent: piece.active ? colorOf(seat) : army.shade};
  return onSquare(piece.square,
    svg("g", {opacity: piece.active ? 1 : 0.6},
      seatShape(seat, 50, 82, 72, 25, {fill: inks.accent, stroke: inks.line, "stroke-width": 1.5}),
      art(piece.kind, 50, 50, 100, inks)),
    !piece.active && [svg("circle", {cx: 17, cy: 17, r: 14, fill: ink, opacity: 0.6}),
      svg("path", {d: "M16 8a9 9 0 1 0 10 11 8 8 0 0 1-10-11z", fill: paper})],
    drawFigure(piece, "hp", 19, 81, 38), drawFigure(piece, "atk", 81, 81, 38), drawFigure(piece, "step", 83, 17, 30));
}

function drawRune(rune) {
  const bonus = rune.bonus ?? "unknown";
  const color = bonusColors[bonus];
  return onSquare(rune.square,
    svg("circle", {cx: 50, cy: 50, r: 48, fill: gradient("radialGradient", [[0.3, color, 0.85], [1, color, 0]])}),
    art(`rune-${bonus}`, 50, 50, 60, {line: ink, body: color, accent: color}));
}

function drawBoard(view, replay, step) {
  const squares = range(81).map((index) => svg("rect", {
    x: 100 * (index % 9), y: 100 * Math.floor(index / 9), width: 100, height: 100,
    fill: index % 2 ? "var(--light-square)" : "var(--dark-square)",
  }));
  const coordinates = range(9).map((index) => [
    label(index + 1, -22, 100 * index + 50, 26, {class: "coordinate"}),
    label(columnName(8 - index), 100 * index + 50, 922, 26, {class: "coordinate"})]);
  const touched = step.lines[0]?.action.match(/[a-i][1-9]/g) ?? [];
  const description = view.pieces.map((piece) =>
    `${replay.seats[piece.seat].name}: ${piece.kind} ${piece.square}`).join(", ");
  return [picture([-44, 0, 944, 944], description, squares, coordinates,
    touched.map((name) => onSquare(name, svg("rect", {width: 100, height: 100, fill: lastAction, opacity: 0.55}))),
    view.runes.map(drawRune), view.pieces.map((piece) => drawPiece(piece, replay.seats[piece.seat])))];
}

function describeSeat(view, replay, seat) {
  return `${["Black", "White"][seat]}, mana ${view.mana[seat]}`;
}

