// Shows what the engine found: the tabs, their panels, and the messages.
import type { Message } from "../gamegraph";
import { byId, make } from "./dom";
import { say } from "./words";

const TABS = ["figure", "play", "table", "audit"] as const;
export type Tab = typeof TABS[number];

/** A browser takes seconds to lay out a longer text. */
const SHOWN_CHARACTERS = 200_000;

const GRAVEST_FIRST = ["error", "limit", "warning", "note"];

/** Sets what stands in backticks as code. */
function withCode(text: string): (Node | string)[] {
  return text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? make("code", {}, piece) : piece));
}

export class Results {
  tab: Tab = "figure";
  /** The node that was clicked in the figure, which the page to play in is to open at. */
  private clicked?: string;

  constructor(private readonly onSelect: () => void) {
    TABS.forEach((tab, index) => {
      const button = byId(`${tab}-tab`);
      button.onclick = (): void => this.select(tab);
      button.onkeydown = ({ key }): void => {
        const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
        if (step) this.select(TABS[(index + step + TABS.length) % TABS.length]);
      };
    });
    byId("picture").onclick = ({ target }): void => {
      // In a sheet of steps, the name of its frame stands before a node's own.
      this.clicked = (target as Element).closest(".node")?.id.split("-").pop();
      if (this.clicked) this.select("play");
    };
    this.layOut();
  }

  private select(tab: Tab): void {
    this.tab = tab;
    this.layOut();
    byId(`${tab}-tab`).focus({ preventScroll: true });
    this.onSelect();
  }

  private layOut(): void {
    for (const tab of TABS) {
      const isSelected = tab === this.tab;
      Object.assign(byId(`${tab}-tab`), { ariaSelected: String(isSelected), tabIndex: isSelected ? 0 : -1 });
      byId(tab).hidden = !isSelected;
    }
  }

  clear(): void {
    ["picture", "summary", "play", "table", "audit"].forEach((id) => byId(id).replaceChildren());
  }

  showFigure(svg: string): void {
    byId("picture").replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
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
    byId("play").replaceChildren(frame);
  }

  showText(panel: "summary" | "table" | "audit", text: string): void {
    byId(panel).textContent = text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}\n${say("cutShort")}` : text;
  }

  /** `goTo` takes a message that has a place in the editor. */
  showMessages(messages: Message[], goTo: (place: NonNullable<Message["place"]>) => void): void {
    const item = ({ severity, cause, notes, hints, place }: Message): HTMLElement => {
      const title = make("strong", {}, place ? say("line", place.line) : "", ...withCode(cause));
      const button = make("button", { className: severity, onclick: () => place && goTo(place) }, title, ...withCode([...notes, ...hints].join("\n")));
      return make("li", {}, button);
    };
    byId("messages").replaceChildren(...GRAVEST_FIRST.flatMap((own) => messages.filter(({ severity }) => severity === own)).map(item));
  }
}
