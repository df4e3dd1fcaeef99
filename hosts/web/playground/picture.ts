// The figure on its paper, with its zoom and its frames.
import type { Drawn } from "../gamegraph";
import { byId, fill, parseSvg, tagsIn } from "./dom";
import { say } from "./words";

const ZOOM_STEP = 1.5;

export class Picture {
  /** The index of the file that is shown. */
  frame = 0;
  private drawn?: Drawn;
  /** Against the size that fits the panel. */
  private zoom = 1;

  constructor() {
    byId("smaller").onclick = (): void => this.magnify(this.zoom / ZOOM_STEP);
    byId("larger").onclick = (): void => this.magnify(this.zoom * ZOOM_STEP);
    byId("fit").onclick = (): void => this.magnify(1);
    byId("earlier").onclick = (): void => this.turnTo(this.frame - 1);
    byId("later").onclick = (): void => this.turnTo(this.frame + 1);
  }

  clear(): void {
    this.frame = 0;
    this.magnify(1);
    this.show(undefined);
  }

  show(drawn: Drawn | undefined): void {
    this.drawn = drawn;
    byId("results").classList.toggle("has-frames", drawn?.hasFrames ?? false);
    // A figure with no background has arrows that are made for its own paper, and not for this page's.
    byId("picture").style.setProperty("--sheet", drawn?.paper ?? null);
    this.turnTo(this.frame);
  }

  private turnTo(frame: number): void {
    const files = this.drawn?.files ?? [];
    this.frame = Math.max(0, Math.min(frame, files.length - 1));
    byId("frames").hidden = files.length < 2;
    byId("frame").textContent = say("frame", this.frame + 1, files.length);
    const svg = files[this.frame] ?? "";
    fill(byId("picture"), tagsIn(svg), () => {
      if (!svg) return [];
      const element = parseSvg(svg) as SVGSVGElement;
      element.style.setProperty("--own", element.getAttribute("width")?.replace(/\d$/, "$&px") ?? null);
      return [element];
    });
  }

  /** What is in the middle of the panel stays there. */
  private magnify(zoom: number): void {
    const picture = byId("picture");
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = picture;
    const growth = Math.max(zoom, 1 / ZOOM_STEP ** 2) / this.zoom;
    this.zoom *= growth;
    picture.style.setProperty("--zoom", String(this.zoom));
    picture.scrollTo((scrollLeft + clientWidth / 2) * growth - clientWidth / 2, (scrollTop + clientHeight / 2) * growth - clientHeight / 2);
  }
}
