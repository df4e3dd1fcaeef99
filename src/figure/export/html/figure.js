// The drawing on the stage: which sheet is shown, and which of its nodes and moves are marked.
// A sheet is the figure solved, unsolved or bare, light or dark. Only a bare one has a layout of its own.
/* global Camera */
/* exported Figure */

class Figure {
  /** @param {HTMLElement} stage @param {Game["drawn"]} drawn
   * @param {(at: number) => number} shownAs The position whose nodes stand for this one too. */
  constructor(stage, drawn, shownAs) {
    this.shownAs = shownAs;
    this.stage = stage;
    this.drawn = drawn;
    this.camera = new Camera(stage);
    /** @type {Map<string, Element>} */
    this.sheets = new Map([[stage.dataset.sheet ?? "", this.camera.svg]]);
    for (const { id, content } of document.querySelectorAll("template")) this.sheets.set(id, content.children[0]);
    /** @type {Map<number, SVGElement[]>} A tree may show a position many times. */
    this.nodes = new Map();
    /** @type {{from: number, to: number, element: Element}[]} */
    this.edges = [];
    this.shown = "";
    /** @type {boolean | undefined} */
    this.isBare = undefined;
  }

  /** @param {string} name @param {boolean} dark */
  copy(name, dark) {
    const sheet = (dark && this.sheets.get(`${name}-dark`)) || this.sheets.get(name);
    return /** @type {SVGSVGElement} */ (sheet?.cloneNode(true));
  }

  /** The nodes and moves of a sheet, by a key that every sheet shares. @param {SVGElement} svg */
  static parts(svg) {
    const parts = /** @type {NodeListOf<SVGElement>} */ (svg.querySelectorAll(".node, .edge"));
    return new Map([...parts].map((part) => [part.id.slice(1) || `${part.dataset.from} ${part.dataset.to}`, part]));
  }

  /** @param {boolean | Set<number>} known The positions whose outcome is told. @param {boolean} dark */
  show(known, dark) {
    const shown = `${known instanceof Set ? known.size : known} ${dark}`;
    if (shown === this.shown) return;
    this.shown = shown;
    const isBare = !known && this.sheets.has("bare");
    const svg = this.copy(known ? "solved" : isBare ? "bare" : "unsolved", dark);
    if (known instanceof Set) {
      const unsolved = Figure.parts(this.copy("unsolved", dark));
      const undecided = (/** @type {string} */ id) => id in this.drawn && !known.has(this.drawn[id]);
      for (const [key, part] of Figure.parts(svg)) {
        if (key.split(" ").some(undecided)) part.replaceWith(unsolved.get(key) ?? part);
      }
    }
    this.nodes.clear();
    this.edges = [];
    for (const [key, element] of Figure.parts(svg)) {
      const [from, to] = key.split(" ").map((id) => (id in this.drawn ? this.shownAs(this.drawn[id]) : undefined));
      if (from !== undefined && to !== undefined) {
        this.edges.push({ from, to, element });
      } else if (from !== undefined) {
        this.nodes.set(from, [...this.nodesOf(from), element]);
        element.dataset.at = String(this.drawn[key]);
        element.setAttribute("role", "button");
        element.tabIndex = -1;
      }
    }
    // An image has no parts for a screen reader, and the title would hover over all of it.
    svg.removeAttribute("role");
    svg.querySelector(":scope > title")?.remove();
    this.stage.style.background = svg.querySelector("rect")?.getAttribute("fill") ?? "";
    this.stage.replaceChildren(svg);
    this.camera.adopt(isBare === this.isBare);
    this.isBare = isBare;
  }

  /** @param {number} at */
  nodesOf(at) {
    return this.nodes.get(this.shownAs(at)) ?? [];
  }

  /**
   * Gives a class to these nodes and moves, and to no others.
   * @param {string} name @param {number[]} positions @param {(from: number, to: number) => boolean} [moves]
   */
  mark(name, positions, moves) {
    for (const element of this.stage.querySelectorAll(`.${name}`)) element.classList.remove(name);
    for (const node of positions.flatMap((at) => this.nodesOf(at))) node.classList.add(name);
    if (moves) this.edges.forEach(({ from, to, element }) => moves(from, to) && element.classList.add(name));
  }

  /** Where the moves that are drawn from a position lead. @param {number} at */
  endsFrom(at) {
    return this.edges.filter(({ from }) => from === this.shownAs(at)).map(({ to }) => to);
  }

  /** Lights a position's moves and fades the rest. @param {number | null} at @param {number[]} successors */
  light(at, successors) {
    const [home, ends] = [at === null ? null : this.shownAs(at), new Set(successors.map(this.shownAs))];
    this.mark("lit", at === null ? [] : [at, ...successors], (from, to) => from === home && ends.has(to));
    this.stage.classList.toggle("lighting", home !== null && this.nodes.has(home));
  }

  /** Makes one node the figure's only stop for the Tab key. @param {Element | undefined} node */
  enterAt(node) {
    this.stage.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    (node ?? this.stage.querySelector("[data-at]"))?.setAttribute("tabindex", "0");
  }

  /** Brings a position into sight, unless one of its nodes is. @param {number} at */
  reveal(at) {
    const nodes = this.nodesOf(at);
    if (nodes.length) this.camera.reveal(nodes.find((node) => this.camera.sees(node)) ?? nodes[0]);
  }

  /** The nearest node in a direction, straight ahead being nearer. @param {Element} node @param {number[]} way */
  neighbour(node, [dx, dy]) {
    const origin = Camera.centre(node);
    let [nearest, least] = [/** @type {SVGElement | null} */ (null), Infinity];
    for (const other of [...this.nodes.values()].flat()) {
      const { x, y } = Camera.centre(other);
      const ahead = (x - origin.x) * dx + (y - origin.y) * dy;
      const distance = ahead + 2 * Math.abs((x - origin.x) * dy - (y - origin.y) * dx);
      if (ahead > 1 && distance < least) [nearest, least] = [other, distance];
    }
    return nearest;
  }

  /** The position of the node that an event happened in. @param {Event} event */
  static positionAt({ target }) {
    const at = target instanceof Element ? target.closest("[data-at]")?.getAttribute("data-at") : null;
    return at ? Number(at) : null;
  }
}
