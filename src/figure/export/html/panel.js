// What the panel says in each state of the page. Users' text reaches the document only as text nodes.
/* global Match, board, change, choose, darkness, figure, game, given, isBest, leave, marginOf, outcomeOf, playing, positions, query, stages, state */
/* exported LISTED, say, foundPanel, logLine, make, matchPanel, positionPanel, stepPanel, values */

/** The most positions that a search lists, and the most moves of a match that are kept in sight. */
const LISTED = 50;
const LONGEST_CHIP = 13;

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

/** A button that is disabled if it has nothing to do. @param {string} id @param {(() => void) | false} act
 * @param {string[]} values Those of its words. */
function action(id, act, ...values) {
  return Object.assign(make("button", "", say(id, ...values)), { id, disabled: !act, onclick: () => act && change(act) });
}

/** @param {number} at */
function isTold(at) {
  return state.step === null ? state.colours : stages.slice(0, state.step + 1).some((stage) => stage.includes(figure.shownAs(at)));
}

/** How a position ends for the player to move there. In a match, the points so far count in those that are a move away.
 * @param {number} at @returns {Outcome} */
function fateOf(at) {
  const match = playing();
  const entry = match && positions[match.now.at].to.includes(at) ? match.after(at) : null;
  const points = entry && match?.prospect(entry);
  return points ? outcomeOf(entry.yours ? points : [points[1], points[0]]) : positions[at].outcome;
}

/** The outcome whose colour a position has. @param {number} at @param {Outcome} outcome @returns {Outcome} */
function colourOf(at, outcome) {
  if (outcome === "draw" || [null, positions[at].turn].includes(game.bluePlayer)) return outcome;
  return outcome === "win" ? "lose" : "win";
}

/** @param {number} at @param {Outcome} outcome */
function verdict(at, outcome) {
  const { payoffs, turn } = positions[at];
  if (payoffs) return payoffs.verdict;
  if (game.bluePlayer === null || !game.players || outcome === "draw") return say(outcome);
  return say("winner", game.players[(outcome === "win") === (turn === 0) ? 0 : 1]);
}

/** Who is to move, if that has a name. @param {number} at */
function mover(at) {
  const { turn, payoffs } = positions[at];
  const name = turn === null || game.ownerless.includes(at) ? undefined : game.players?.[turn];
  return payoffs?.odds ? [say("chance")] : name ? [say("turn", name)] : [];
}

/** What is known of a position, a phrase for each value. @param {number} at */
function values(at) {
  const { outcome, grundy, remoteness, over, score } = positions[at];
  const phrases = mover(at);
  if (!isTold(at)) return phrases;
  phrases.push(score && at > 0 ? say("toCome", verdict(at, outcome)) : verdict(at, outcome));
  if (grundy !== null) phrases.push(say("grundy", grundy));
  if (game.values[at]) phrases.push(say("value", game.values[at]));
  if (score) phrases.push(say("margin", marginOf(score.points), score.points[0]));
  if (over || remoteness !== null) phrases.push(over ? say("over") : say("remoteness", remoteness ?? 0));
  return phrases;
}

/** @param {number} from @param {number} to @param {Handle} [handle] */
function moveLabel(from, to, handle = board.plainest(from, to)) {
  const index = positions[from].to.indexOf(to);
  const gain = marginOf(positions[from].score?.gains[index] ?? [0n, 0n]);
  return `${handle?.label ?? game.moveLabels[positions[from].names[index]]}${gain ? ` (${gain > 0 ? "+" : ""}${gain})` : ""}`.trim();
}

/** A line of the list, which goes to a position. @param {string} text @param {number} to @param {boolean} winning
 * @param {Handle} [handle] */
function row(text, to, winning, handle) {
  const colour = colourOf(to, fateOf(to));
  // The long state of a position that is drawn would only be clutter.
  const isClutter = text.length > 1 && game.portraits.pictures.length > 0 && positions[to].label.length > LONGEST_CHIP;
  const target = make("span", `to ${state.colours ? colour : ""}`, isClutter ? "→" : positions[to].label);
  const button = make("button", winning ? "winning" : "", make("span", "", text), target);
  if (state.colours) {
    button.title = verdict(to, fateOf(to));
    Object.assign(target.style, ((darkness.matches && game.chips["solved-dark"]) || game.chips.solved)[colour]);
  }
  button.onclick = () => change(() => choose(to, handle));
  return make("li", "", button);
}

/** @param {number} from */
function moveRows(from) {
  const moveRow = (/** @type {number} */ to, /** @type {Handle | undefined} */ handle) => {
    const winning = state.colours && isBest(positions, from, positions[from].to.indexOf(to));
    return row(`${winning ? "✓ " : ""}${moveLabel(from, to, handle) || "→"}`, to, winning, handle);
  };
  if (state.picked.length) return board.through(from, state.picked).map((handle) => moveRow(handle.to, handle));
  return positions[from].to.map((to) => moveRow(to, undefined));
}

/** The word for the rule that decides a position. @param {number} at */
function ruleOf(at) {
  const { over, outcome, remoteness, score, payoffs } = positions[at];
  if (over) return `ended-${payoffs ? "payoffs" : score ? "margin" : outcome}`;
  if (payoffs) return game.payoffs.some(({ odds }) => odds) ? "rule-chance" : "rule-payoffs";
  return `rule-${score ? "margin" : game.endless !== null && remoteness === null ? "endless" : outcome}`;
}

/** @typedef {{heading: string, status: string[], actions: HTMLElement[], rows?: HTMLElement[]}} Panel */

/** @returns {Panel} */
function positionPanel() {
  const at = state.selected;
  if (at >= positions.length) return { heading: "", status: [say("tooLarge")], actions: [] };
  const begin = (/** @type {boolean} */ yours) => game.playable && !positions[at].over && (() => {
    Object.assign(state, { match: new Match(positions, at, yours), colours: false, looking: false });
  });
  const actions = [action("play", begin(true)), action("second", begin(false))];
  if (state.match) actions.unshift(action("resume", leave));
  const twin = game.twins[at];
  if (twin !== undefined) actions.push(action("twin", () => choose(twin), game.players?.[positions[twin].turn ?? 0] ?? ""));
  if (at !== 0) actions.push(action("home", () => choose(0)));
  const { outcome, over, score, payoffs } = positions[at];
  const status = values(at);
  if (!game.playable) status.push(say("tooLarge"));
  else if (state.colours && !over) status.push(say(score || payoffs ? ruleOf(at) : `why-${outcome}`));
  if (figure.nodesOf(at).length === 0) status.push(say("undrawn"));
  return { heading: positions[at].label, status, actions, rows: moveRows(at) };
}

/** What is told of the position in a match, where points that have been scored count too. @param {Match} match */
function outlook(match) {
  const points = state.colours && match.prospect(match.now);
  if (!points) return values(match.now.at);
  return [...mover(match.now.at), say(`will-${outcomeOf(points)}`, ...points), ...(game.tree ? [] : [say("coloursToCome")])];
}

/** @param {Match} match @returns {Panel} */
function matchPanel(match) {
  const [{ now: { at }, line }, result] = [match, match.result(game.endless)];
  const prompt = board.handles(at).some(({ cells }) => cells.length) ? game.portraits.stones ? "onStones" : "onBoard" : "yours";
  const { payoffs } = positions[at];
  const status = result ? [payoffs?.verdict ?? say(`you-${result}`)] : [...(state.notice ? [] : [say(prompt)]), ...outlook(match)];
  if (payoffs && game.players) status.push(say("youAre", game.players[match.side]));
  if (match.totals) status.splice(1, 0, say("totals", ...match.totals));
  const last = result ? positions[at].score?.points : undefined;
  if (last?.some(Boolean)) status.push(say("lastPoints", ...(match.now.yours ? last : [...last].reverse())));
  if (line.length > 1 && !match.chooses(line[line.length - 2])) status.unshift(logLine(match, line.length - 1));
  if (line.some((_, index) => index > Math.max(0, match.lastChoice) && handleInto(match, index)?.turned)) status.push(say("turned"));
  if (match.repeats) status.push(game.endless === null ? say("repeats") : say("repeats-won", game.players?.[game.endless] ?? ""));
  const actions = [
    action("undo", match.lastChoice >= 0 && (() => match.undo())),
    action("again", () => (state.match = new Match(positions, line[0].at, line[0].yours))),
    action("stop", () => Object.assign(state, { match: null, colours: !game.exercise })),
  ];
  return { heading: positions[at].label, status, actions, rows: result ? [] : moveRows(at) };
}

/** @param {Match} match @param {number} index @returns {Handle | undefined} */
function handleInto({ line }, index) {
  const [{ at: from }, { at: to, handle }] = [line[index - 1], line[index]];
  // The match may have been played on another picture of the game.
  return board.handles(from).find((own) => own.index === handle && own.to === to) ?? board.plainest(from, to);
}

/** The move that led to an entry of a match's line. @param {Match} match @param {number} index */
function logLine(match, index) {
  const [{ at: from, yours }, { at: to }] = [match.line[index - 1], match.line[index]];
  const label = moveLabel(from, to, handleInto(match, index));
  // Where the position is drawn, its label would only be clutter.
  const step = label && game.portraits.pictures.length ? label : `${label} → ${positions[to].label}`.trim();
  return say(positions[from].payoffs?.odds ? "chanceMoved" : yours ? "youMoved" : "itMoved", step);
}

/** @param {number} step @returns {Panel} */
function stepPanel(step) {
  const actions = [
    action("back", step > 0 && (() => (state.step = step - 1))),
    action("next", step + 1 < stages.length && (() => (state.step = step + 1))),
  ];
  if (state.match) actions.push(action("resume", leave));
  const reason = given.has(stages[step][0]) ? "given" : ruleOf(stages[step][0]);
  return { heading: say("step", step + 1, stages.length), status: [say(reason)], actions };
}

/** @param {number[]} found @returns {Panel} */
function foundPanel(found) {
  const turn = (/** @type {number | null} */ index) => (index === null ? "" : game.players?.[index] ?? "");
  const rows = found.slice(0, LISTED).map((at) => row(turn(positions[at].turn) || "→", at, false));
  const actions = state.match ? [action("resume", leave)] : [];
  return { heading: query.value, status: [found.length ? say("found", found.length) : say("notFound")], actions, rows };
}
