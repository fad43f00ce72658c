// Betelgeuse's sky, with no fog: every star's garrison, and every fleet.

const night = "#080b16";
const neutralStar = "#b9c0cf";
const giantFire = "#ff6a3d";

function glow(radius, color, strength) {
  return svg("circle", {r: radius,
    fill: gradient("radialGradient", [[0, color, strength], [0.4, color, strength * 0.35], [1, color, 0]])});
}

function drawBackdrop([x, y, width, height]) {
  let state = 1;
  const random = () => (state = state * 48271 % 2147483647) / 2147483647;
  const nebula = (across, down, color) => svg("ellipse", {
    cx: x + width * across, cy: y + height * down, rx: width * 0.35, ry: height * 0.4,
    fill: gradient("radialGradient", [[0, color, 0.3], [1, color, 0]])});
  return [svg("rect", {x, y, width, height, rx: width / 100, fill: night}),
    nebula(0.35, 0.4, "#33409a"), nebula(0.65, 0.6, "#8a3468"),
    range(90).map(() => svg("circle", {cx: x + width * random(), cy: y + height * random(),
      r: width * (0.5 + random()) / 1200, fill: paper, opacity: 0.15 + 0.4 * random()}))];
}

// Outlined, so that it can be read over a route.
function skyLabel(text, x, y, size, fill) {
  return label(text, x, y, size, {fill, stroke: night, "stroke-width": size / 4, "paint-order": "stroke", "stroke-linejoin": "round"});
}

// 0 to label a star above and below. Where another is in the way, -1 for its left or 1 for its right.
function labelSide(star, stars, unit, width) {
  const crowding = (side) => stars.filter((other) => other !== star
    && Math.abs(other.x - star.x - 0.7 * side * unit) < 0.6 * unit
    && Math.abs(other.y - star.y) < (side ? 0.5 : 1) * unit).length;
  const sides = [0, 1, -1].filter((side) => star.x + side >= 0 && star.x + side < width);
  return sides.reduce((best, side) => crowding(side) < crowding(best) ? side : best);
}

function drawStar(star, owner, unit, {isGiant, sawBattle, side}) {
  const color = owner ? colorOf(owner) : neutralStar;
  const radius = isGiant ? 30 : 20;
  const [x, above, below] = side ? [side * (radius + 50), -13, 11] : [0, -radius - 16, radius + 20];
  const body = isGiant
    ? [glow(2.8 * radius, giantFire, 1), svg("circle", {r: 0.85 * radius,
      fill: gradient("radialGradient", [[0, "#ffefb0"], [0.5, giantFire], [1, "#c32b37"]], {fx: 0.4, fy: 0.35})})]
    : [glow(2.2 * radius, color, owner ? 0.85 : 0.4),
      svg("path", {d: "M30 0L2 2 0 30-2 2-30 0-2-2 0-30 2-2Z", fill: color, opacity: 0.8}),
      svg("circle", {r: 12, fill: gradient("radialGradient", [[0.35, paper], [0.7, color], [1, color, 0]])})];
  return svg("g", {transform: `translate(${100 * star.x} ${100 * star.y}) scale(${unit})`}, body,
    owner && seatShape(owner, 0, 0, 2.1 * radius, 2.1 * radius, {fill: "none", stroke: color, "stroke-width": 3}),
    sawBattle && svg("circle", {r: radius + 12, fill: "none", stroke: lastAction, "stroke-width": 3, "stroke-dasharray": "7 6"}),
    skyLabel(`#${star.id}`, x, above, 17, neutralStar),
    skyLabel([star.ships, svg("tspan", {"font-size": 17, fill: color}, ` +${star.production}`)], x, below, 26, paper));
}

function drawFleet(fleet, view, seat, unit, hasLabel) {
  const [from, to] = [fleet.from, fleet.to].map((id) => view.stars.find((star) => star.id === id));
  const share = (view.turn - fleet.launch + 0.5) / (fleet.arrival - fleet.launch + 1.5);
  const [x, y] = [100 * (from.x + (to.x - from.x) * share), 100 * (from.y + (to.y - from.y) * share)];
  const heading = Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI;
  const color = colorOf(seat);
  return [
    svg("path", {d: `M${x} ${y}L${100 * to.x} ${100 * to.y}`, stroke: color, opacity: 0.35, "stroke-width": 1.5 * unit}),
    svg("g", {transform: `translate(${x} ${y}) scale(${unit})`},
      svg("path", {d: "M12 0L-9 8-4 0-9-8Z", fill: color, transform: `rotate(${heading})`}),
      hasLabel && skyLabel(fleet.ships, 0, -20, 18, color))];
}

function drawBoard(view, {rules, seats}, step) {
  // Stars keep their size on the screen as the map grows, until they would crowd each other.
  const room = 100 * Math.sqrt(rules.width * rules.height / view.stars.length);
  const unit = Math.min(room / 170, Math.max(rules.width, 1.3 * rules.height) / (innerWidth < 600 ? 8 : 13));
  const margin = 75 * unit;
  const area = [-margin, -margin, 100 * (rules.width - 1) + 2 * margin, 100 * (rules.height - 1) + 2 * margin];
  const fought = new Set(view.battles.filter((battle) => battle.turn === step.turn).map((battle) => battle.star));
  const description = view.stars.map((star) => `#${star.id}: ${seats[star.owner]?.name ?? "neutral"}, ${star.ships}`);
  return [picture(area, description.join("; "), drawBackdrop(area),
    view.fleets.map((fleet) => drawFleet(fleet, view, seats[fleet.owner], unit, view.fleets.length <= 40)),
    view.stars.map((star) => drawStar(star, seats[star.owner], unit,
      {isGiant: star.id === view.giant, sawBattle: fought.has(star.id), side: labelSide(star, view.stars, unit, rules.width)})))];
}

function describeSeat(view, {rules}, seat) {
  if (view.out.includes(seat)) return "out";
  const stars = view.stars.filter((star) => star.owner === seat);
  const ships = stars.concat(view.fleets.filter((fleet) => fleet.owner === seat)).reduce((sum, each) => sum + each.ships, 0);
  return `stars ${stars.length}, ships ${ships}` + (view.points ? `, points ${view.points[seat]}/${rules.hold}` : "");
}

