// What the games' boards share. `artwork` has the game's SVG art by name.

const ink = "#141821";
const paper = "#ffffff";
const lastAction = "#ffd75e";

// Each colour has its own shape, as in the window: corners, their turn, a dent and a scale.
const seatStyles = {
  blue: ["#4aa8f0", 48, 0, 1, 0.92],
  orange: ["#f29e38", 4, 0, 1, 1.12],
  green: ["#2fbf8f", 3, 0, 1, 1.2],
  pink: ["#e68ac0", 4, 0.5, 1, 1.15],
  yellow: ["#eedd4e", 10, 0, 0.58, 1.2],
  red: ["#f0624d", 3, 0.5, 1, 1.2],
  violet: ["#a58cff", 6, 0, 1, 1],
  grey: ["#c3cad6", 8, 1, 0.55, 1.25],
};

// A child that is a string becomes text, and never markup.
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children.flat(Infinity)) if (child || child === 0) element.append(child);
  return element;
}

function html(name, attributes, ...children) {
  return filled(document.createElement(name), attributes, children);
}

function svg(name, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);
}

function picture(viewBox, description, ...children) {
  return svg("svg", {class: "picture", viewBox: viewBox.join(" "), role: "img", "aria-label": description},
    children);
}

function range(count) {
  return [...Array(count).keys()];
}

const definitions = svg("svg", {class: "visually-hidden", "aria-hidden": true});
const definitionIds = new Map();
document.body.append(definitions);

// The id of a symbol or a gradient, which is made when it is first asked for.
function defined(key, make) {
  if (!definitionIds.has(key)) {
    const element = make();
    element.id = `defined-${definitionIds.size}`;
    definitionIds.set(key, element.id);
    definitions.append(element);
  }
  return definitionIds.get(key);
}

// A paint from stops, each of which is an offset, a colour and an opacity.
function gradient(kind, stops, attributes = {}) {
  return `url(#${defined(kind + stops, () => svg(kind, attributes, stops.map(([offset, color, opacity = 1]) =>
    svg("stop", {offset, "stop-color": color, "stop-opacity": opacity}))))})`;
}

// Draws a piece of art around a point, with its four stand-in colours replaced.
function art(name, x, y, size, inks = {}) {
  const standIns = {"#202020": inks.line, "#e0e0e0": inks.body, "#a0a0a0": inks.shade, "#4aa8f0": inks.accent};
  const id = defined(name + Object.values(standIns), () => {
    const source = artwork[name].replace(/#[0-9a-f]{6}/g, (color) => standIns[color] ?? color);
    const root = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
    return svg("symbol", {viewBox: root.getAttribute("viewBox")}, [...root.children]);
  });
  return svg("use", {href: `#${id}`, x: x - size / 2, y: y - size / 2, width: size, height: size});
}

function label(text, x, y, size, attributes) {
  return svg("text", {x, y, "font-size": size, ...attributes}, text);
}

function colorOf(seat) {
  return seatStyles[seat.color][0];
}

function seatShape(seat, x, y, width, height, attributes) {
  const [, corners, turn, dent, scale] = seatStyles[seat.color];
  const points = range(corners).map((corner) => {
    const angle = 2 * Math.PI * (corner + turn) / corners;
    const reach = scale * (corner % 2 ? dent : 1) / 2;
    return [x + Math.sin(angle) * width * reach, y - Math.cos(angle) * height * reach];
  });
  return svg("polygon", {points: points.join(" "), "stroke-linejoin": "round", ...attributes});
}

function seatMark(seat) {
  return svg("svg", {class: "mark", viewBox: "0 0 10 10", "aria-hidden": true},
    seatShape(seat, 5, 5, 10, 10, {fill: colorOf(seat)}));
}

// The column and row of a name such as "c4", both from 0.
function cellOf(name) {
  return [name.charCodeAt(0) - "a".charCodeAt(0), parseInt(name.slice(1), 10) - 1];
}

function columnName(column) {
  return String.fromCharCode("a".charCodeAt(0) + column);
}

