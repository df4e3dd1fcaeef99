// Pans and zooms the figure, by mouse, wheel and fingers.
/* exported Camera */

class Camera {
  /** @param {HTMLElement} stage The element whose only child is the figure. */
  constructor(stage) {
    this.stage = stage;
    this.whole = { width: 1, height: 1 };
    /** The point of the figure at the middle of the stage, and pixels per unit. */
    this.view = { x: 0, y: 0, scale: 1 };
    /** Whether it follows the size of the stage, as it does until the reader moves it. */
    this.fitted = true;
    /** Whether the last press was a drag, and so no click. */
    this.dragged = false;
    /** @type {Map<number, {x: number, y: number}>} */
    this.pointers = new Map();

    new ResizeObserver(() => (this.fitted ? this.fit() : this.apply())).observe(stage);
    stage.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      this.dragged = this.pointers.size > 0;
      this.pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    addEventListener("pointermove", (event) => this.drag(event));
    addEventListener("pointerup", (event) => this.pointers.delete(event.pointerId));
    addEventListener("pointercancel", (event) => this.pointers.delete(event.pointerId));
    stage.addEventListener("wheel", (event) => {
      event.preventDefault();
      // A pinch on a touchpad comes as small steps with Ctrl held, and some wheels count lines.
      const pace = event.deltaMode > 0 ? 0.05 : event.ctrlKey ? 0.01 : 0.002;
      this.zoom(Math.exp(-event.deltaY * pace), { x: event.clientX, y: event.clientY });
    }, { passive: false });
  }

  /** Looks at a figure that has just been put on the stage. @param {boolean} isLikeLast Whether it has the last one's layout. */
  adopt(isLikeLast) {
    if (isLikeLast) return this.apply();
    const { width, height } = this.svg.viewBox.baseVal;
    this.whole = { width, height };
    this.fit();
  }

  get svg() {
    return /** @type {SVGSVGElement} */ (this.stage.firstElementChild);
  }

  get fittingScale() {
    const { clientWidth, clientHeight } = this.stage;
    return Math.min(clientWidth / this.whole.width, clientHeight / this.whole.height, 1.6) || 1;
  }

  apply() {
    const { x, y, scale } = this.view;
    const [width, height] = [this.stage.clientWidth / scale, this.stage.clientHeight / scale];
    this.svg.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
  }

  fit() {
    this.view = { x: this.whole.width / 2, y: this.whole.height / 2, scale: this.fittingScale };
    this.fitted = true;
    this.apply();
  }

  /** Moves the figure by some pixels, but never out of sight. @param {number} dx @param {number} dy */
  pan(dx, dy) {
    const { view, whole } = this;
    view.x = Math.max(0, Math.min(whole.width, view.x - dx / view.scale));
    view.y = Math.max(0, Math.min(whole.height, view.y - dy / view.scale));
    this.fitted = false;
    this.apply();
  }

  /** @param {number} factor @param {{x: number, y: number}} [fixed] The point of the screen that stays put. */
  zoom(factor, fixed) {
    const scale = Math.max(this.fittingScale / 2, Math.min(6, this.view.scale * factor));
    const [middle, growth] = [Camera.centre(this.stage), scale / this.view.scale - 1];
    const { x, y } = fixed ?? middle;
    this.view.scale = scale;
    this.pan((middle.x - x) * growth, (middle.y - y) * growth);
  }

  /** @param {Element} node */
  sees(node) {
    const [box, room] = [node.getBoundingClientRect(), this.stage.getBoundingClientRect()];
    return box.left >= room.left && box.right <= room.right && box.top >= room.top && box.bottom <= room.bottom;
  }

  /** Brings a node to the middle, unless it is in sight and large enough to read. @param {Element} node */
  reveal(node) {
    // The stage may have just changed its size.
    if (this.fitted) this.fit();
    else this.apply();
    const legible = this.view.scale >= 0.35;
    if (this.sees(node) && legible) return;
    const [from, to] = [Camera.centre(node), Camera.centre(this.stage)];
    this.pan(to.x - from.x, to.y - from.y);
    if (!legible) this.zoom(0.8 / this.view.scale);
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const [last, now] = [this.pointers.get(event.pointerId), { x: event.clientX, y: event.clientY }];
    if (!last || (!this.dragged && Math.hypot(now.x - last.x, now.y - last.y) < 5)) return;
    const other = [...this.pointers.values()].find((pointer) => pointer !== last);
    if (other) {
      const apart = (/** @type {typeof now} */ point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
      this.zoom(apart(now) / apart(last), { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
    }
    this.pan((now.x - last.x) / this.pointers.size, (now.y - last.y) / this.pointers.size);
    this.pointers.set(event.pointerId, now);
    this.dragged = true;
  }

  /** Where an element's middle is on the screen. @param {Element} element */
  static centre(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }
}
