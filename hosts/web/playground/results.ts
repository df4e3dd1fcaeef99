// The tabs, and what their panels show.
import { byId, fill, make, tagsIn } from "./dom";
import { attempt } from "./draft";
import { Picture } from "./picture";
import { type Block, type Place, report, sizeOf } from "./report";
import { TABS, type Tab } from "./requests";
import { say } from "./words";

const STORED = "gamegraph:panel";

export class Results {
  /** A reload stays at it, and so gives no answer away in the middle of a game. */
  tab: Tab = TABS.find((tab) => tab === attempt(() => sessionStorage[STORED])) ?? "figure";
  readonly picture = new Picture();
  /** The node that was clicked in the figure, which the page to play in is to open at. */
  private clicked?: string;

  constructor(private readonly onSelect: () => void) {
    for (const tab of TABS) {
      const button = byId(`${tab}-tab`);
      button.onclick = (): void => this.select(tab);
      button.onkeydown = ({ key }): void => {
        const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
        const shown = TABS.filter((own) => !byId(`${own}-tab`).hidden);
        if (step) this.select(shown[(shown.indexOf(tab) + step + shown.length) % shown.length]);
      };
    }
    byId("picture").onclick = ({ target }): void => {
      // In a sheet of steps, the name of its frame stands before a node's own.
      this.clicked = (target as Element).closest(".node")?.id.split("-").pop();
      if (this.clicked) this.select("play");
    };
    this.layOut();
  }

  private select(tab: Tab): void {
    this.tab = tab;
    attempt(() => (sessionStorage[STORED] = tab));
    this.layOut();
    byId(`${tab}-tab`).focus({ preventScroll: true });
    this.onSelect();
    this.reveal();
  }

  /** On a narrow screen they stand below the rules. */
  reveal(): void {
    byId("results").scrollIntoView();
  }

  private layOut(): void {
    for (const tab of TABS) {
      const isSelected = tab === this.tab;
      Object.assign(byId(`${tab}-tab`), { ariaSelected: String(isSelected), tabIndex: isSelected ? 0 : -1 });
      byId(tab).hidden = !isSelected;
    }
  }

  /** Only a spec with a contest problem has that tab. */
  offerJudge(hasJudge: boolean): void {
    byId("judge-tab").hidden = !hasJudge;
    if (!hasJudge && this.tab === "judge") this.select("figure");
  }

  clear(): void {
    this.picture.clear();
    byId("play").replaceChildren();
    this.clearReports();
  }

  /** A report of rules that have since changed could be taken for one of these. */
  clearReports(): void {
    document.querySelectorAll(".report").forEach((panel) => panel.replaceChildren());
  }

  /** The page that `-f html` writes. If it is the one that is shown, its game goes on. */
  showPage(html: string): void {
    const old = byId("play").querySelector("iframe");
    const frame = old?.srcdoc === html ? old : make("iframe", { srcdoc: html, title: say("play") });
    const node = this.clicked;
    const select = (): void => void (node && frame.contentWindow?.postMessage({ node }, "*"));
    this.clicked = undefined;
    if (frame === old) return select();
    frame.onload = select;
    // What follows the figure is not laid out.
    fill(byId("play"), tagsIn(html.slice(0, html.indexOf("</main>"))), () => [frame]);
  }

  showReport(panel: Tab | "summary", blocks: Block[], goTo: (place: Place) => void): void {
    fill(byId(panel), sizeOf(blocks), () => report(blocks, goTo));
  }
}
