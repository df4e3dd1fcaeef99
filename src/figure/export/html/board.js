// The picture of the current position, on which a move can be made.
/* exported Board */

/**
 * @typedef {object} Portraits All are empty if positions have no pictures.
 * @property {boolean} stones Whether moves are made on heaps.
 * @property {number[][]} pictures The shapes of each position. The first is its ground.
 * @property {[number, number, number, number][][]} handles The moves of each position.
 * @property {number[][]} reaches Sets of cells, as shapes. A cell is any part of a picture that can be clicked.
 * @property {string[]} labels
 *
 * @typedef {object} Handle A move as it is made on the board. Under `canonical`, several may lead to one position.
 * @property {number} index
 * @property {number} to
 * @property {string} label
 * @property {number[]} cells Those that it is made on.
 * @property {boolean} turned Whether the position that it leads to is kept as another board.
 */

/** Pixels for a unit of the figure. */
const BOARD_ZOOM = 3.4;

class Board {
  /** @param {Element} element @param {Element} shapes @param {Portraits} portraits */
  constructor(element, shapes, portraits) {
    this.element = element;
    this.shapes = [...shapes.children];
    this.portraits = portraits;
  }

  /** @param {number} at @returns {Handle[]} */
  handles(at) {
    const { handles, labels, reaches } = this.portraits;
    return (handles[at] ?? []).map(([to, label, reach, turned], index) => (
      { index, to, label: labels[label], cells: reaches[reach], turned: turned > 0 }));
  }

  /** How a move that was not made on the board is told: as one that leaves it unturned, if any does.
   * @param {number} from @param {number} to @returns {Handle | undefined} */
  plainest(from, to) {
    const all = this.handles(from).filter((handle) => handle.to === to);
    return all.find((handle) => !handle.turned) ?? all[0];
  }

  /** The moves that are made on all these cells. @param {number} at @param {number[]} picked */
  through(at, picked) {
    return this.handles(at).filter(({ cells }) => picked.every((cell) => cells.includes(cell)));
  }

  /** The one move that these cells can be taken for: that with no other cells, or else the only one that has them.
   * @param {number} at @param {number[]} picked @returns {Handle | undefined} */
  likeliest(at, picked) {
    const all = this.through(at, picked);
    const exact = all.filter(({ cells }) => cells.length === picked.length);
    const likely = exact.length ? exact : all;
    return likely.every(({ to }) => to === likely[0].to) ? likely[0] : undefined;
  }

  /** @param {number | null} at @param {number[] | null} picked The cells chosen so far, or null if no move can be made. */
  show(at, picked) {
    const picture = at === null ? undefined : this.portraits.pictures[at];
    this.element.toggleAttribute("hidden", !picture);
    if (at === null || !picture) return this.element.replaceChildren();
    const copy = (/** @type {number} */ shape) => /** @type {SVGElement} */ (this.shapes[shape].cloneNode(true));
    const cells = [...new Set(picked ? this.handles(at).flatMap((handle) => handle.cells) : [])].map((shape) => {
      const cell = copy(shape);
      cell.dataset.cell = String(shape);
      cell.classList.add("cell");
      cell.classList.toggle("picked", picked?.includes(shape));
      return cell;
    });
    this.element.replaceChildren(...picture.map(copy), ...cells);
    const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => Number(this.element.querySelector("rect")?.getAttribute(name)));
    this.element.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    this.element.setAttribute("width", String(width * BOARD_ZOOM));
  }

  /** The cell that an event happened in, if some move is made on it. @param {Event} event */
  static cellAt({ target }) {
    const cell = target instanceof Element ? target.closest(".cell")?.getAttribute("data-cell") : null;
    return cell ? Number(cell) : null;
  }
}
