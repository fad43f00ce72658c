// Battleship's two seas, with both fleets in sight.

const steel = {line: "#161c28", body: "#dfe5ee", shade: "#8d99ad"};
const wreck = {line: "#0e121a", body: "#59616f", shade: "#3a414e", accent: "#3a414e"};

// A seat's ships, each with whether it is afloat, and the shots that were fired at them.
function seaOf(view, seat) {
  const isOwn = seat === view.seat;
  const shots = isOwn ? view.incoming : view.shots;
  const struck = new Set(shots.map((shot) => String(cellOf(shot.cell))));
  const ships = ((isOwn ? view.ships : view.enemyShips) ?? []).map(({at, length}) => {
    const [column, row] = cellOf(at);
    const isVertical = at.endsWith("v");
    const cells = range(length).map((along) => String(isVertical ? [column, row + along] : [column + along, row]));
    return {column, row, isVertical, length, cells, isAfloat: cells.some((cell) => !struck.has(cell))};
  });
  return {ships, shots};
}

function hullPath(stern, bow, halfBeam) {
  const shoulder = bow - Math.min(85, (bow - stern) * 0.55);
  const [port, starboard, bend] = [50 - halfBeam, 50 + halfBeam, (shoulder + 2 * bow) / 3];
  return `M${stern + 14} ${port}H${shoulder}Q${bend} ${port} ${bow} 50Q${bend} ${starboard} ${shoulder} ${starboard}`
    + `H${stern + 14}C${stern - 4} ${starboard} ${stern - 4} ${port} ${stern + 14} ${port}Z`;
}

function drawFittings(length, inks) {
  const fit = (part, along, size) => art(part, along, 50, size, inks);
  const end = 100 * length;
  if (length === 1) return fit("bridge", 42, 52);
  if (length === 2) return [fit("funnel", 42, 56), fit("bridge", 88, 64), fit("turret", 142, 54)];
  if (length === 5) {
    return [
      svg("path", {d: "M16 24L70 13H370L466 32V68L370 87H70L16 76Z", fill: inks.shade, stroke: inks.line, "stroke-width": 2.5}),
      svg("path", {d: "M30 50H456", stroke: inks.body, "stroke-width": 3, "stroke-dasharray": "12 6"}),
      [110, 210, 310].map((along) => fit("plane", along, 58)), art("bridge", 350, 74, 52, inks)];
  }
  const bridge = length === 3 ? 168 : end - 190;
  return [
    svg("g", {transform: "rotate(180 58 50)"}, fit("turret", 58, 74)),
    range(Math.ceil((bridge - 156) / 60)).map((index) => fit("funnel", (length === 3 ? 116 : 138) + 60 * index, 70)),
    fit("bridge", bridge, 80), length > 3 && fit("turret", end - 126, 70), fit("turret", end - 68, 64)];
}

function drawShip(ship, seat) {
  const inks = ship.isAfloat ? {...steel, accent: colorOf(seat)} : wreck;
  const halfBeam = Math.min(32, 19 + 4 * ship.length);
  return svg("g", {transform: `translate(${100 * ship.column} ${100 * ship.row}) rotate(${ship.isVertical ? 90 : 0} 50 50)`},
    svg("path", {d: hullPath(9, 100 * ship.length - 6, halfBeam), fill: inks.accent, stroke: inks.line, "stroke-width": 3}),
    svg("path", {d: hullPath(15, 100 * ship.length - 16, halfBeam - 6), fill: inks.shade}),
    drawFittings(ship.length, inks));
}

function drawSea({ships, shots}, {width, height}, seat, isUnderFire) {
  const margin = 6 * Math.max(width, height, 4);
  const sunk = new Set(ships.filter((ship) => !ship.isAfloat).flatMap((ship) => ship.cells));
  const mark = (name, shot, inks) => art(name, ...cellOf(shot.cell).map((index) => 100 * index + 50), 100, inks);
  const lines = range(width).map((column) => `M${100 * column} 0V${100 * height}`)
    .concat(range(height).map((row) => `M0 ${100 * row}H${100 * width}`));
  return picture([-margin, -margin, 100 * width + margin, 100 * height + margin],
    shots.map((shot) => `${shot.cell} ${shot.result}`).join(", "),
    svg("rect", {width: 100 * width, height: 100 * height,
      fill: gradient("linearGradient", [[0, "#2277ab"], [1, "#124572"]], {x2: 1, y2: 1})}),
    svg("path", {d: lines.join(""), stroke: paper, opacity: 0.22, "vector-effect": "non-scaling-stroke"}),
    range(width).map((column) => label(columnName(column), 100 * column + 50, -margin / 2, margin * 0.6, {class: "coordinate"})),
    range(height).map((row) => label(row + 1, -margin / 2, 100 * row + 50, margin * 0.6, {class: "coordinate"})),
    ships.map((ship) => drawShip(ship, seat)),
    shots.map((shot) => mark(sunk.has(String(cellOf(shot.cell))) ? "sunk" : shot.result, shot)),
    isUnderFire && shots.length > 0 && mark("last-shot", shots.at(-1), {accent: lastAction}));
}

function drawBoard(view, replay, step) {
  return replay.seats.map((seat, number) => html("figure", {},
    html("figcaption", {}, seatMark(seat), seat.name),
    drawSea(seaOf(view, number), replay.rules, seat, step.lines[0]?.seat === 1 - number)));
}

function describeSeat(view, replay, seat) {
  const {ships} = seaOf(view, seat);
  return ships.length > 0 && `${ships.filter((ship) => ship.isAfloat).length} of ${ships.length} afloat`;
}

