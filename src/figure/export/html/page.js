// The page's state, and the controls that change it.
/* global Board, Figure, LISTED, Match, foundPanel, identityOf, logLine, make, matchPanel, positionPanel, readPositions, say, search, stagesOf, stepPanel, values */
/* exported leave, playing */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Game} */
const game = JSON.parse(byId("game").textContent ?? "");
const positions = readPositions(game);
const given = new Set(game.cut);
// The outcome of a board depends on who moves, so no step decides it.
const stages = game.boards ? [] : stagesOf(positions, Object.values(game.drawn), given);
const figure = new Figure(byId("stage"), game.drawn, (at) => game.shownAs[at] ?? at);
const board = new Board(byId("board"), byId("shapes"), game.portraits);
const darkness = matchMedia("(prefers-color-scheme: dark)");
const query = /** @type {HTMLInputElement} */ (byId("query"));
const storageKey = JSON.stringify([location.pathname, identityOf(game)]);

/** The panel shows the first of these that is set: `step`, `found`, `match` unless `looking`, and `selected`. */
const state = {
  selected: 0,
  /** Whether the reader chose it, so that its moves stay lit. */
  chosen: false,
  colours: !game.exercise,
  /** @type {Match | null} */ match: null,
  /** Whether the reader has left the match for a while, to look at a position. */
  looking: false,
  /** @type {number[]} The cells that the reader has chosen, of a move that needs more. */ picked: [],
  /** Why the reader's last click made no move. */
  notice: "",
  /** @type {number | null} */ step: null,
  /** @type {number[] | null} */ found: null,
};

/** Two taps within this many milliseconds and pixels are a double one. */
const DOUBLE_TAP = { time: 300, reach: 24 };
const lastPress = { x: 0, y: 0, time: 0, isTouch: false, hasMoved: false };

/** The match, unless something else is in front of it. */
function playing() {
  return state.step === null && !state.found && !state.looking ? state.match : null;
}

/** Goes back to the match. */
function leave() {
  Object.assign(state, { step: null, found: null, looking: false });
  query.value = "";
}

/** The position that the panel is about, if it is about one. */
function current() {
  return playing()?.now.at ?? (state.step === null && !state.found && positions.length ? state.selected : null);
}

/** Lights the position under the pointer or the focus, or else the current one. @param {number | null} at */
function point(at) {
  const lit = at ?? (playing() || state.chosen ? current() : null);
  // A match has only the moves of one player from a board, and a page too large to play only those that are drawn.
  figure.light(lit, lit === null ? [] : [...positions[lit].to, ...(playing() ? [] : figure.endsFrom(lit))]);
  byId("tip").hidden = at === null;
  if (at !== null) byId("tip").textContent = [positions[at].label, ...values(at)].join(" · ");
}

function render() {
  const { step, found } = state;
  const match = playing();
  figure.show(step === null ? state.colours : new Set(stages.slice(0, step + 1).flat()), darkness.matches);
  const [here, line] = [current(), match?.line.map(({ at }) => at) ?? []];
  const played = new Set(line.map(figure.shownAs).map((at, index, all) => `${all[index - 1]} ${at}`));
  figure.mark("here", found ?? (here !== null && (match || state.chosen) ? [here] : []));
  figure.mark("decided", step === null ? [] : stages[step]);
  figure.mark("played", line, (from, to) => played.has(`${from} ${to}`));
  figure.enterAt(figure.nodesOf(here ?? state.selected)[0]);
  point(null);

  const panel = match ? matchPanel(match) : step !== null ? stepPanel(step) : found ? foundPanel(found) : positionPanel();
  const veil = !state.colours && step === null ? game.spoiler : null;
  ["moves", "positions"].forEach((kind) => byId("stage").classList.toggle(`veil-${kind}`, veil === kind));
  Object.assign(byId("veil"), { hidden: !veil, textContent: veil && say(`spoiler-${veil}`) });
  // Where the figure is hidden, the position has its room.
  byId(veil === "positions" ? "veil" : "status").before(byId("position"));
  board.show(here, match && !match.result(game.endless) ? state.picked : null);
  const isLabelled = here !== null && positions[here].label !== positions[here].state;
  const isShared = isLabelled && positions.some(({ label, state }) => label === panel.heading && state !== positions[here].state);
  byId("heading").textContent = panel.heading;
  byId("details").textContent = isShared ? positions[here].state : "";
  byId("position").classList.toggle("labelled", isLabelled);
  document.body.classList.toggle("playing", match !== null);
  byId("status").textContent = [state.notice, ...panel.status].filter(Boolean).join("\n");
  byId("actions").replaceChildren(...panel.actions);
  byId("moves").replaceChildren();
  panel.rows?.forEach((item) => byId("moves").append(item));
  const first = Math.max(1, line.length - LISTED);
  const log = match ? line.slice(first).map((_, index) => make("li", "", logLine(match, first + index))) : [];
  byId("log").replaceChildren(...log);
  byId("log").setAttribute("start", String(first));
  byId("colours").setAttribute("aria-pressed", String(state.colours && step === null));
  byId("steps").setAttribute("aria-pressed", String(step !== null));
}

/** Changes the state and shows it. The focus stays near where it was, though its element is made anew.
 * @param {() => void} act */
function change(act) {
  const [focused, before, match] = [document.activeElement, current(), playing()];
  const inFigure = byId("stage").contains(focused);
  state.notice = "";
  const { picked } = state;
  act();
  if (state.picked === picked) state.picked = [];
  save();
  render();
  const here = current();
  if (here !== null && (here !== before || playing() !== match)) {
    figure.reveal(here);
    if (playing() !== match) scrollTo(0, 0);
    // The list may have been long, and what answers a move stands above it.
    byId("status").scrollIntoView({ block: "nearest" });
    byId("position").scrollIntoView({ block: "nearest" });
  }
  if (!focused || (focused.isConnected && !inFigure)) return;
  const wanted = inFigure ? ['#stage [tabindex="0"]'] : [`#actions [id="${focused.id}"]:enabled`, "#moves button", "#actions :enabled"];
  const next = /** @type {HTMLElement | undefined} */ (wanted.map((selector) => document.querySelector(selector)).find(Boolean));
  next?.focus({ preventScroll: true });
}

/** Moves there in a match, and else selects it. @param {number} at @param {Handle} [handle] */
function choose(at, handle) {
  const match = playing();
  if (!match) Object.assign(state, { selected: at, chosen: true, step: null, found: null, looking: true });
  else if (match.play(at, handle?.index)) lastPress.hasMoved = true;
  else state.notice = say("illegal", positions[match.now.at].label, positions[at].label);
}

/** The same for a node of the figure, which may stand for several positions. @param {number} at */
function chooseNode(at) {
  const match = playing();
  choose((match && positions[match.now.at].to.find((to) => figure.shownAs(to) === figure.shownAs(at))) ?? at);
}

/** Adds a cell to those that are chosen, and makes their move once they are all of its cells and fit no other. To choose a
 * cell again makes the likeliest move, or else lets them go. @param {number} at @param {number | null} cell */
function pick(at, cell) {
  if (cell === null) return void (state.notice = say("idle"));
  const isAgain = state.picked.includes(cell);
  const together = isAgain ? state.picked : [...state.picked, cell];
  const picked = board.through(at, together).length ? together : [cell];
  const move = board.likeliest(at, picked);
  const isSure = board.through(at, picked).every(({ to, cells }) => to === move?.to && cells.length === picked.length);
  if (move && (isSure || isAgain)) choose(move.to, move);
  else if (!isAgain) Object.assign(state, { picked, notice: move ? say("confirm", move.label || positions[move.to].label) : say("narrow") });
}

/** The positions whose label, or whose text in the figure, fits the query. */
function matching() {
  const names = positions.map(({ label, state }, at) => [label, state, figure.nodesOf(at)[0]?.querySelector("title, text")?.textContent ?? ""]);
  return search(query.value, names, game.unordered);
}

/** Keeps the match for a reload. A browser may allow no storage, and play goes on without. */
function save() {
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(state.match?.record ?? null));
  } catch { /* Nothing is kept. */ }
}

function restore() {
  try {
    const record = JSON.parse(sessionStorage.getItem(storageKey) ?? "null");
    state.match = record && Match.replay(positions, record);
    state.colours &&= !state.match;
  } catch { /* Nothing was kept. */ }
}

/** @param {KeyboardEvent} event */
function pressInFigure(event) {
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  const control = { "+": "larger", "=": "larger", "-": "smaller", 0: "fit" }[event.key];
  const at = Figure.positionAt(event);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (way && (event.shiftKey || at === null)) figure.camera.pan(-60 * way[0], -60 * way[1]);
  else if (way) figure.neighbour(/** @type {Element} */ (event.target), way)?.focus({ preventScroll: true });
  else if (control) byId(control).click();
  else if (at !== null && ["Enter", " "].includes(event.key)) change(() => chooseNode(at));
  else return;
  event.preventDefault();
}

const stage = byId("stage");
stage.tabIndex = Object.keys(game.drawn).length ? -1 : 0;
stage.addEventListener("keydown", pressInFigure);
stage.addEventListener("pointerover", (event) => event.pointerType === "touch" || point(Figure.positionAt(event)));
stage.addEventListener("pointerleave", () => point(null));
stage.addEventListener("focusout", () => point(null));
stage.addEventListener("focusin", (event) => {
  const [at, node] = [Figure.positionAt(event), /** @type {Element} */ (event.target)];
  // A press also gives the focus, and the node must not slide from under it.
  if (at === null || !node.matches(":focus-visible")) return;
  figure.enterAt(node);
  figure.camera.reveal(node);
  point(at);
});
stage.addEventListener("click", (event) => {
  if (figure.camera.dragged) return;
  const [at, node] = [Figure.positionAt(event), /** @type {Element} */ (event.target).closest(".node")];
  change(() => (at === null ? Object.assign(state, { chosen: false, notice: node ? say("foreign") : "" }) : chooseNode(at)));
});
byId("board").addEventListener("click", (event) => {
  const match = playing();
  if (match && !match.result(game.endless) && board.handles(match.now.at).length) change(() => pick(match.now.at, Board.cellAt(event)));
});
// The second click of a double one would land on whatever a move has put under the pointer. Browsers do not count
// every tap, or a click on an element that has just appeared.
addEventListener("click", (event) => {
  const { x, y, timeStamp: time, detail } = event;
  const mayBeUncounted = lastPress.isTouch || byId("actions").contains(/** @type {Node} */ (event.target));
  const isQuickTap = mayBeUncounted && time - lastPress.time < DOUBLE_TAP.time && Math.hypot(x - lastPress.x, y - lastPress.y) < DOUBLE_TAP.reach;
  if (lastPress.hasMoved && (detail > 1 || isQuickTap)) event.stopImmediatePropagation();
  else Object.assign(lastPress, { x, y, time, hasMoved: false });
}, { capture: true });
addEventListener("pointerdown", ({ pointerType }) => (lastPress.isTouch = pointerType === "touch"));
byId("smaller").onclick = () => figure.camera.zoom(1 / 1.4);
byId("larger").onclick = () => figure.camera.zoom(1.4);
byId("fit").onclick = () => figure.camera.fit();
byId("colours").onclick = () => change(() => Object.assign(state, { colours: state.step !== null || !state.colours, step: null }));
byId("steps").toggleAttribute("disabled", stages.length === 0);
byId("steps").onclick = () => {
  change(() => Object.assign(state, { step: state.step === null ? 0 : null, found: null }));
  document.getElementById("next")?.focus({ preventScroll: true });
};
query.oninput = () => change(() => Object.assign(state, { found: matching(), step: null }));
byId("find").onsubmit = (event) => {
  event.preventDefault();
  const first = matching()?.[0];
  if (first === undefined) return;
  state.looking = true;
  change(() => choose(first));
  figure.reveal(first);
};
// A page that frames this one may name a node to look at.
addEventListener("message", ({ data, source }) => {
  if (source !== parent || typeof data?.node !== "string") return;
  const at = game.drawn[data.node.slice(1)];
  state.looking = true;
  change(() => (typeof at === "number" ? choose(at) : (state.notice = say("foreign"))));
});
darkness.addEventListener("change", render);
restore();
render();
