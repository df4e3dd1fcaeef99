// The page's state, the panel that shows it, and the controls that change it.
// Users' text reaches the document only as text nodes.
/* global Figure, Match, isBest, readPositions, stagesOf */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Game} */
const game = JSON.parse(byId("game").textContent ?? "");
const positions = readPositions(game);
const stages = stagesOf(positions, Object.values(game.drawn));
const figure = new Figure(byId("stage"), game.drawn);
const darkness = matchMedia("(prefers-color-scheme: dark)");
const query = /** @type {HTMLInputElement} */ (byId("query"));
/** The most positions that a search lists, and the most moves of a match that are kept in sight. */
const LISTED = 50;

/** At most one of `match`, `step` and `found` is set; with none, the panel shows `selected`. */
const state = {
  selected: 0,
  /** Whether the reader chose it, so that its moves stay lit. */
  chosen: false,
  colours: !game.exercise,
  /** @type {Match | null} */ match: null,
  /** @type {number | null} */ step: null,
  /** @type {number[] | null} */ found: null,
};

/** A sentence, with its `{}` holes filled in order. @param {string} key @param {(string | number | bigint)[]} values */
function say(key, ...values) {
  return game.words[key].replace(/\{\}/g, () => String(values.shift()));
}

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** A button that is disabled if it has nothing to do. @param {string} id @param {(() => void) | false} act */
function action(id, act) {
  return Object.assign(make("button", "", say(id)), { id, disabled: !act, onclick: () => act && change(act) });
}

/** @param {number} at */
function isTold(at) {
  return state.step === null ? state.colours : stages.slice(0, state.step + 1).some((stage) => stage.includes(at));
}

/** What is known of a position, a phrase for each value. @param {number} at */
function values(at) {
  const { outcome, grundy, remoteness, turn, over, score } = positions[at];
  const phrases = turn !== null && game.players ? [say("turn", game.players[turn])] : [];
  if (!isTold(at)) return phrases;
  phrases.push(say(outcome));
  if (grundy !== null) phrases.push(say("grundy", grundy));
  if (game.values[at]) phrases.push(say("value", game.values[at]));
  if (score) phrases.push(say("margin", score.margin, score.points));
  if (over || remoteness !== null) phrases.push(over ? say("over") : say("remoteness", remoteness ?? 0));
  return phrases;
}

/** @param {number} from @param {number} to */
function moveLabel(from, to) {
  const index = positions[from].to.indexOf(to);
  const gain = positions[from].score?.gains[index];
  return `${game.moveLabels[positions[from].names[index]]}${gain ? ` (${gain > 0 ? "+" : ""}${gain})` : ""}`.trim();
}

/** A line of the list, which goes to a position. @param {string} text @param {number} to @param {boolean} winning */
function row(text, to, winning) {
  const { label, outcome } = positions[to];
  const target = make("span", `to ${state.colours ? outcome : ""}`, label);
  const button = make("button", winning ? "winning" : "", make("span", "", text), target);
  if (state.colours) button.title = say(outcome);
  button.onclick = () => change(() => choose(to));
  return make("li", "", button);
}

/** @param {number} from */
function moveRows(from) {
  return positions[from].to.map((to, index) => {
    const winning = state.colours && isBest(positions, from, index);
    return row(`${winning ? "✓ " : ""}${moveLabel(from, to) || "→"}`, to, winning);
  });
}

/** @typedef {{heading: string, status: string[], actions: HTMLElement[], rows?: HTMLElement[]}} Panel */

/** @returns {Panel} */
function positionPanel() {
  const at = state.selected;
  if (at >= positions.length) return { heading: "", status: [say("tooLarge")], actions: [] };
  const begin = (/** @type {boolean} */ yours) => game.playable && !positions[at].over && (() => {
    Object.assign(state, { match: new Match(positions, at, yours), colours: false });
  });
  const actions = [action("play", begin(true)), action("second", begin(false))];
  if (at !== 0) actions.push(action("home", () => choose(0)));
  const status = [...values(at), ...(game.playable ? [] : [say("tooLarge")])];
  if (!figure.nodes.has(at)) status.push(say("undrawn"));
  return { heading: positions[at].label, status, actions, rows: moveRows(at) };
}

/** @param {Match} match @returns {Panel} */
function matchPanel(match) {
  const { now: { at }, result, line } = match;
  const status = [say(result ? `you-${result}` : "yours"), ...(result ? [] : values(at))];
  if (match.lead !== null) status.push(say(result ? "finalLead" : "lead", match.lead));
  if (line.length > 1 && !line[line.length - 2].yours) status.unshift(logLine(match, line.length - 1));
  if (!figure.nodes.has(at)) status.push(say("undrawn"));
  if (match.repeats) status.push(say("repeats"));
  const actions = [
    action("undo", match.lastChoice >= 0 && (() => match.undo())),
    action("again", () => (state.match = new Match(positions, line[0].at, line[0].yours))),
    action("stop", () => Object.assign(state, { match: null, colours: !game.exercise })),
  ];
  return { heading: positions[at].label, status, actions, rows: result ? [] : moveRows(at) };
}

/** The move that led to an entry of a match's line. @param {Match} match @param {number} index */
function logLine({ line }, index) {
  const [{ at: from, yours }, { at: to }] = [line[index - 1], line[index]];
  return say(yours ? "youMoved" : "itMoved", `${moveLabel(from, to)} → ${positions[to].label}`.trim());
}

/** @param {number} step @returns {Panel} */
function stepPanel(step) {
  const { over, outcome, score } = positions[stages[step][0]];
  const actions = [
    action("back", step > 0 && (() => (state.step = step - 1))),
    action("next", step + 1 < stages.length && (() => (state.step = step + 1))),
  ];
  return { heading: say("step", step + 1, stages.length), status: [say(`${over ? "ended" : "rule"}-${score ? "margin" : outcome}`)], actions };
}

/** @param {number[]} found @returns {Panel} */
function foundPanel(found) {
  const turn = (/** @type {number | null} */ index) => (index === null ? "" : game.players?.[index] ?? "");
  const rows = found.slice(0, LISTED).map((at) => row(turn(positions[at].turn) || "→", at, false));
  return { heading: query.value, status: [found.length ? say("found", found.length) : say("notFound")], actions: [], rows };
}

/** The position that the panel is about, if it is about one. */
function current() {
  return state.match?.now.at ?? (state.step === null && !state.found && positions.length ? state.selected : null);
}

/** Lights the position under the pointer or the focus, or else the current one. @param {number | null} at */
function point(at) {
  const lit = at ?? (state.match || state.chosen ? current() : null);
  figure.light(lit, lit === null ? [] : positions[lit].to);
  byId("tip").hidden = at === null;
  if (at !== null) byId("tip").textContent = [positions[at].label, ...values(at)].join(" · ");
}

function render() {
  const { match, step, found } = state;
  figure.show(step === null ? state.colours : new Set(stages.slice(0, step + 1).flat()), darkness.matches);
  const [here, line] = [current(), match?.line.map(({ at }) => at) ?? []];
  const played = new Set(line.map((at, index) => `${line[index - 1]} ${at}`));
  figure.mark("here", found ?? (here !== null && (match || state.chosen) ? [here] : []));
  figure.mark("decided", step === null ? [] : stages[step]);
  figure.mark("played", line, (from, to) => played.has(`${from} ${to}`));
  figure.enterAt(here ?? state.selected);
  point(null);

  const panel = match ? matchPanel(match) : step !== null ? stepPanel(step) : found ? foundPanel(found) : positionPanel();
  // A label writes the rows of a board on one line, with a slash between them.
  const rows = panel.heading.split("/");
  const isBoard = here !== null && game.boards && rows.every((text) => text.length === rows[0].length);
  byId("heading").textContent = isBoard ? rows.join("\n") : panel.heading;
  byId("heading").classList.toggle("board", isBoard);
  document.body.classList.toggle("playing", match !== null);
  byId("status").textContent = panel.status.join("\n");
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
  const [focused, before] = [document.activeElement, current()];
  const inFigure = byId("stage").contains(focused);
  act();
  render();
  const here = current();
  if (here !== null && here !== before) figure.reveal(here);
  if (!focused || (focused.isConnected && !inFigure)) return;
  const wanted = inFigure ? ['#stage [tabindex="0"]'] : [`#actions [id="${focused.id}"]:enabled`, "#moves button", "#actions :enabled"];
  const next = /** @type {HTMLElement | undefined} */ (wanted.map((selector) => document.querySelector(selector)).find(Boolean));
  next?.focus({ preventScroll: true });
}

/** Moves there in a match, and else selects it. @param {number} at */
function choose(at) {
  if (state.match) state.match.play(at);
  else Object.assign(state, { selected: at, chosen: true, step: null, found: null });
}

/** The positions whose label, or whose text in the figure, holds the query; exact ones first. */
function search() {
  const plain = (/** @type {string} */ text) => text.normalize("NFKC").toLowerCase().replace(/[\s,()[\]]+/g, " ").trim();
  const wanted = plain(query.value);
  const texts = positions.map(({ label }, at) => [label, figure.nodes.get(at)?.querySelector("title, text")?.textContent ?? ""].map(plain));
  const where = (/** @type {(text: string) => boolean} */ fits) => [...texts.keys()].filter((at) => texts[at].some(fits));
  return wanted ? [...new Set([...where((text) => text === wanted), ...where((text) => text.includes(wanted))])] : null;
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
  else if (at !== null && ["Enter", " "].includes(event.key)) change(() => choose(at));
  else return;
  event.preventDefault();
}

const stage = byId("stage");
stage.tabIndex = stages.length ? -1 : 0;
stage.addEventListener("keydown", pressInFigure);
stage.addEventListener("pointerover", (event) => event.pointerType === "touch" || point(Figure.positionAt(event)));
stage.addEventListener("pointerleave", () => point(null));
stage.addEventListener("focusout", () => point(null));
stage.addEventListener("focusin", (event) => {
  const at = Figure.positionAt(event);
  // A press also gives the focus, and the node must not slide from under it.
  if (at === null || !figure.nodes.get(at)?.matches(":focus-visible")) return;
  figure.enterAt(at);
  figure.reveal(at);
  point(at);
});
stage.addEventListener("click", (event) => {
  const at = Figure.positionAt(event);
  if (!figure.camera.dragged) change(() => (at === null ? (state.chosen = false) : choose(at)));
});
byId("smaller").onclick = () => figure.camera.zoom(1 / 1.4);
byId("larger").onclick = () => figure.camera.zoom(1.4);
byId("fit").onclick = () => figure.camera.fit();
byId("colours").onclick = () => change(() => Object.assign(state, { colours: state.step !== null || !state.colours, step: null }));
byId("steps").toggleAttribute("disabled", stages.length === 0);
byId("steps").onclick = () => {
  change(() => Object.assign(state, { step: state.step === null ? 0 : null, match: null, found: null }));
  document.getElementById("next")?.focus({ preventScroll: true });
};
query.oninput = () => change(() => Object.assign(state, { found: search(), match: null, step: null }));
byId("find").onsubmit = (event) => {
  event.preventDefault();
  const first = search()?.[0];
  if (first === undefined) return;
  state.match = null;
  change(() => choose(first));
  figure.reveal(first);
};
darkness.addEventListener("change", render);
render();
