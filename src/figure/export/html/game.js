// The solved game that the page embeds, and a match against perfect play. It knows nothing of the document.
/* exported readPositions, identityOf, stagesOf, isBest, marginOf, outcomeOf, Match */

/**
 * @typedef {"win" | "lose" | "draw"} Outcome
 * @typedef {object} Position
 * @property {string} label What the figure calls it.
 * @property {string} state The values of its variables.
 * @property {Outcome} outcome For the player about to move.
 * @property {number | null} grundy
 * @property {number | null} remoteness
 * @property {number | null} turn The index of the player to move, in a game that has players; where none moves, 0.
 * @property {boolean} over Whether it has no move.
 * @property {number | null} best Where perfect play goes.
 * @property {number[]} to Where its moves lead; empty in a game too large to embed.
 * @property {number[]} names The index of each move's label.
 * @property {Score | null} score In a game played for whole points.
 * @property {Payoffs | null} payoffs In a game with payoffs, chance or fractions.
 *
 * @typedef {object} Payoffs
 * @property {string} verdict What best play gives, in words.
 * @property {number} longest The most moves that can still be made.
 * @property {number[]} best 1 for each best move, and else 0.
 * @property {number[] | null} odds The probability of each move, if they are chance's.
 *
 * @typedef {[own: bigint, other: bigint]} Points Those of one player, and of the other.
 *
 * @typedef {object} Score Each is as the player to move sees it.
 * @property {Points} points What best play gives from here on.
 * @property {number} longest The most moves that can still be made.
 * @property {Points[]} gains What each move scores.
 *
 * @typedef {object} Game
 * @property {Record<string, string>} words
 * @property {string[] | null} players
 * @property {boolean} playable Whether every position and move is here.
 * @property {Portraits} portraits
 * @property {"moves" | "positions" | null} spoiler What of the figure tells the answer even with no colours.
 * @property {Record<string, Record<Outcome, {background: string, color: string}>>} chips The colours of each sheet.
 * @property {number | null} bluePlayer Where colours tell who wins, the player whose wins have the colour of a win.
 * @property {boolean} tree Whether the figure is a tree, whose values count the points on the way to each node.
 * @property {boolean} boards Whether a node of the figure is a board, whoever is to move.
 * @property {number[]} twins For each position, the same with the other player to move; or none at all.
 * @property {number[]} shownAs For each position, the one whose nodes stand for it; or none at all.
 * @property {string[]} labels For each position, the figure's own label if that is not empty; or none at all.
 * @property {boolean} unordered Whether the items of a label may be typed in any order.
 * @property {number[]} cut The positions at which the figure stops.
 * @property {boolean} exercise Whether the page opens with the answer hidden.
 * @property {Record<string, number>} drawn The position of each node of the figure, by the node's number.
 * @property {string[]} moveLabels
 * @property {[string, Outcome, number | null, number | null, number | null, number, number | null, number[], number[]][]} positions
 * @property {[string[], number, string[][]][]} scores One for each position, or none at all.
 * @property {Payoffs[]} payoffs The same.
 * @property {(string | null)[]} values The same.
 * @property {number[]} ownerless The positions at which nobody is to move.
 * @property {number | null} endless The player who wins endless play.
 */

/** @param {Game} game @returns {Position[]} */
function readPositions(game) {
  const read = (/** @type {string[]} */ points) => /** @type {Points} */ (points.map(BigInt));
  const scores = game.scores.map(([points, longest, gains]) => ({ points: read(points), longest, gains: gains.map(read) }));
  return game.positions.map(([state, outcome, grundy, remoteness, turn, over, best, to, names], at) => (
    { label: game.labels[at] || state, state, outcome, grundy, remoteness, turn, over: over > 0, best, to, names,
      score: scores[at] ?? null, payoffs: game.payoffs[at] ?? null }));
}

/** A hash of all that decides play, which the language and the look of the figure leave as it is. @param {Game} game */
function identityOf({ positions, scores, payoffs }) {
  const text = JSON.stringify([positions.map((own) => own.slice(0, -1)), scores, payoffs.map(({ odds }) => odds)]);
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** @param {Points} points */
function marginOf([own, other]) {
  return own - other;
}

/** @param {Points} points @returns {Outcome} */
function outcomeOf([own, other]) {
  return own > other ? "win" : own < other ? "lose" : "draw";
}

/** @param {Points} points @param {Points} more @param {boolean} alike Whether both are as one player sees them. @returns {Points} */
function added(points, more, alike) {
  return [points[0] + more[alike ? 0 : 1], points[1] + more[alike ? 1 : 0]];
}

/** Whether the same player moves in both. @param {Position} from @param {Position} to */
function keepsTurn(from, to) {
  return from.turn !== null && from.turn === to.turn;
}

/** Whether a move keeps a win, or the margin. @param {Position[]} positions @param {number} at @param {number} index */
function isBest(positions, at, index) {
  const [from, to] = [positions[at], positions[positions[at].to[index]]];
  if (from.payoffs) return from.payoffs.best[index] > 0;
  if (!from.score || !to.score) return to.outcome === (keepsTurn(from, to) ? "win" : "lose");
  return marginOf(from.score.points) === marginOf(added(from.score.gains[index], to.score.points, keepsTurn(from, to)));
}

/**
 * The backward induction: what is given, the endings, then the positions by their remoteness, then the draws.
 * @param {Position[]} positions @param {number[]} wanted @param {Set<number>} given
 * @returns {number[][]} Those of `wanted` that each stage decides.
 */
function stagesOf(positions, wanted, given) {
  /** @type {Map<number, number[]>} */
  const stages = new Map();
  for (const at of new Set(wanted)) {
    const { over, remoteness, outcome, score, payoffs } = positions[at];
    const rank = (score ?? payoffs)?.longest ?? 3 * (over ? 0 : remoteness ?? 2 ** 32) + ["win", "lose", "draw"].indexOf(outcome);
    const key = given.has(at) ? -1 : rank;
    if (!stages.has(key)) stages.set(key, []);
    stages.get(key)?.push(at);
  }
  return [...stages].sort(([a], [b]) => a - b).map(([, decided]) => decided);
}

/** The index of the move that chance makes, which is the same for the same seed and turn.
 * @param {number[]} odds @param {number} seed @param {number} turn */
function roll(odds, seed, turn) {
  let bits = seed + Math.imul(turn, 0x9e3779b9);
  for (const factor of [0x85ebca6b, 0xc2b2ae35]) bits = Math.imul(bits ^ (bits >>> 16), factor);
  let left = ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  const index = odds.findIndex((own) => (left -= own) < 0);
  return index < 0 ? odds.indexOf(Math.max(...odds)) : index;
}

/** @typedef {{at: number, yours: boolean, points: Points, handle?: number}} Entry */

class Match {
  /** @param {Position[]} positions @param {number} from @param {boolean} yours Whether it is the reader's turn there.
   * @param {number} seed What decides the moves of chance. */
  constructor(positions, from, yours, seed = Math.floor(Math.random() * 2 ** 31)) {
    this.positions = positions;
    this.seed = seed;
    /**
     * Each position so far, whether the reader is to move there, the reader's points until then, and which of the
     * board's moves led there, if it was made on the board.
     * @type {Entry[]}
     */
    this.line = [{ at: from, yours, points: [0n, 0n] }];
    this.reply();
  }

  get now() {
    return this.line[this.line.length - 1];
  }

  /** The index of the reader's player, in a game that has players. */
  get side() {
    const { at, yours } = this.now;
    return yours === (this.positions[at].turn === 0) ? 0 : 1;
  }

  /** Whether the reader chooses the move from an entry of the line. @param {Entry} entry */
  chooses({ at, yours }) {
    return yours && !this.positions[at].payoffs?.odds;
  }

  get repeats() {
    const { at, yours } = this.now;
    return this.line.slice(0, -1).some((earlier) => earlier.at === at && earlier.yours === yours);
  }

  /** The reader's points when best play from an entry has ended, in a game that has any. @param {Entry} entry */
  prospect({ at, yours, points }) {
    const { score } = this.positions[at];
    return score && added(points, score.points, yours);
  }

  /** The reader's points so far, with what the end of the game scores. It is null in a game that has none. */
  get totals() {
    const { over, score } = this.positions[this.now.at];
    return over ? this.prospect(this.now) : score && this.now.points;
  }

  /** How it ended for the reader, if it has. @param {number | null} endless @returns {Outcome | null} */
  result(endless) {
    const { at, yours } = this.now;
    const { over, outcome } = this.positions[at];
    // The computer stops in its own turn only where it would move again for ever.
    if (!over && yours) return null;
    if (!over) return endless === null ? "draw" : endless === this.side ? "win" : "lose";
    if (this.totals) return outcomeOf(this.totals);
    return outcome === "draw" ? "draw" : (outcome === "win") === yours ? "win" : "lose";
  }

  /** The index in `line` from which the reader last moved, or -1. */
  get lastChoice() {
    return this.line.slice(0, -1).map((entry) => this.chooses(entry)).lastIndexOf(true);
  }

  /** The reader's move, and the answer to it. @param {number} to @param {number} [handle] @returns Whether it is legal. */
  play(to, handle) {
    if (!this.now.yours || !this.positions[this.now.at].to.includes(to)) return false;
    this.line.push({ ...this.after(to), handle });
    this.reply();
    return true;
  }

  /** @typedef {{from: number, yours: boolean, seed: number, moves: {at: number, handle?: number}[]}} Saved */

  /** All that the reader chose. @returns {Saved} */
  get record() {
    const [{ at: from, yours }, ...rest] = this.line;
    const moves = rest.filter((_, index) => this.chooses(this.line[index])).map(({ at, handle }) => ({ at, handle }));
    return { from, yours, seed: this.seed, moves };
  }

  /** It is null if the record is of another game. @param {Position[]} positions @param {Saved} record */
  static replay(positions, { from, yours, seed, moves }) {
    const match = from in positions ? new Match(positions, from, yours, seed) : null;
    return moves.every(({ at, handle }) => match?.play(at, handle)) ? match : null;
  }

  undo() {
    if (this.lastChoice >= 0) this.line.length = this.lastChoice + 1;
  }

  /** The entry that a move would make. @param {number} to @returns {Entry} */
  after(to) {
    const { at, yours, points } = this.now;
    const from = this.positions[at];
    const gain = from.score?.gains[from.to.indexOf(to)] ?? [0n, 0n];
    return { at: to, yours: yours === keepsTurn(from, this.positions[to]), points: added(points, gain, yours) };
  }

  reply() {
    const seen = new Set();
    while (!this.chooses(this.now) && !seen.has(this.now.at)) {
      const { best, to, payoffs } = this.positions[this.now.at];
      const next = payoffs?.odds ? to[roll(payoffs.odds, this.seed, this.line.length)] : best;
      if (next === null) return;
      seen.add(this.now.at);
      this.line.push(this.after(next));
    }
  }
}
