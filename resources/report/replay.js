// Steps through the game that the page holds. The game's own script gives
// drawBoard(view, replay, step) and describeSeat(view, replay, seat).

const byId = (id) => document.getElementById(id);
const hasBoard = typeof drawBoard === "function";

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const replay = await new Response(new Blob([bytes]).stream()
    .pipeThrough(new DecompressionStream("deflate"))).json();
  // A step has only those fields of the view that changed.
  let view = {};
  for (const step of replay.steps) step.view = view = {...view, ...step.view};
  return replay;
}

function tell(step, seats) {
  return [html("span", {class: "turn"}, step.turn), ...step.lines.map((line) => html("span", {},
    "seat" in line && [seatMark(seats[line.seat]), html("span", {class: "visually-hidden"}, `${seats[line.seat].name}: `)],
    line.action && [html("b", {}, line.action), " "], line.text))];
}

function setIcon(id, path) {
  byId(id).replaceChildren(svg("svg", {viewBox: "0 0 24 24", "aria-hidden": true}, svg("path", {d: path})));
}

class Replayer {
  constructor(replay) {
    this.replay = replay;
    this.last = replay.steps.length - 1;
    this.rows = replay.steps.map((step, index) => {
      const row = html("li", {}, index > 0 && tell(step, replay.seats));
      row.addEventListener("click", () => this.jump(index));
      return row;
    });
    filled(byId("history"), {}, this.rows.slice(1));
    this.connectControls();
    this.followAddress();
  }

  connectControls() {
    const commands = [
      ["first", "Home", "M4 4h3v16H4zM20 4v16L8 12z", () => this.jump(0)],
      ["back", "ArrowLeft", "M15 3l2.2 2.2L10.4 12l6.8 6.8L15 21l-9-9z", () => this.jump(this.shown - 1)],
      ["play", " ", "", () => this.setPlaying(!this.timer)],
      ["forward", "ArrowRight", "M9 3L6.8 5.2 13.6 12l-6.8 6.8L9 21l9-9z", () => this.jump(this.shown + 1)],
      ["last", "End", "M17 4h3v16h-3zM4 4v16l12-8z", () => this.jump(this.last)],
    ];
    for (const [id, , icon, run] of commands) {
      setIcon(id, icon);
      byId(id).addEventListener("click", run);
    }
    addEventListener("keydown", (event) => {
      const command = commands.find(([, key]) => key === event.key);
      const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
      if (!command || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      command[3]();
    });
    byId("slider").max = this.last;
    byId("slider").addEventListener("input", (event) => this.jump(event.target.valueAsNumber));
    addEventListener("hashchange", () => this.followAddress());
  }

  // An address that ends in #12 opens at that step.
  followAddress() {
    this.jump(parseInt(location.hash.slice(1), 10) || 0);
  }

  jump(index) {
    this.setPlaying(false);
    this.show(index);
  }

  setPlaying(isPlaying) {
    clearInterval(this.timer);
    if (isPlaying && this.shown === this.last) this.show(0);
    this.timer = isPlaying && setInterval(() => {
      this.show(this.shown + 1);
      if (this.shown === this.last) this.setPlaying(false);
    }, 600);
    setIcon("play", isPlaying ? "M6 4h4v16H6zM14 4h4v16h-4z" : "M6 3v18l15-9z");
    byId("play").setAttribute("aria-pressed", isPlaying);
  }

  show(index) {
    const {replay, rows} = this;
    rows[this.shown]?.removeAttribute("aria-current");
    this.shown = Math.max(0, Math.min(this.last, index));
    const step = replay.steps[this.shown];
    if (hasBoard) byId("board").replaceChildren(...drawBoard(step.view, replay, step));
    byId("seats").replaceChildren(...replay.seats.map((seat, number) => html("li", {}, seatMark(seat),
      html("b", {}, seat.name), hasBoard && html("span", {}, describeSeat(step.view, replay, number)))));
    byId("caption").replaceChildren(...(this.shown > 0 ? tell(step, replay.seats) : []));
    byId("slider").value = this.shown;
    for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", this.shown === 0);
    for (const id of ["forward", "last"]) byId(id).setAttribute("aria-disabled", this.shown === this.last);

    // Only the list scrolls, so that the board stays in sight on a phone.
    const row = rows[this.shown];
    const list = byId("history");
    row.setAttribute("aria-current", "step");
    list.scrollTop = Math.min(row.offsetTop,
      Math.max(list.scrollTop, row.offsetTop + row.offsetHeight - list.clientHeight));
  }
}

const replayer = unpack(byId("replay").dataset.game).then((replay) => new Replayer(replay));
replayer.catch((error) => byId("caption").replaceChildren(`This browser cannot show the replay: ${error}`));
