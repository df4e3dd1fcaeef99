// Finds and makes elements. Text reaches the document only as text nodes.
import { say } from "./words";

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** One of the library's figures. */
export function parseSvg(svg: string): Element {
  return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
}

/** A browser stops for about half a second to lay out this many elements. */
const MOST_ELEMENTS = 12_000;

/** Fills a parent with about `size` elements; or if that would freeze the page, with a button that does so. */
export function fill(parent: HTMLElement, size: number, content: () => Element[]): void {
  const show = (): void => parent.replaceChildren(...content());
  if (size <= MOST_ELEMENTS) return show();
  parent.replaceChildren(make("div", { className: "held" }, make("p", {}, say("tooLarge")), make("button", { onclick: show }, say("showAnyway"))));
}

/** About how many elements some markup has. */
export function tagsIn(markup: string): number {
  let count = 0;
  for (let at = markup.indexOf("/>"); at >= 0; at = markup.indexOf("/>", at + 1)) count++;
  return count;
}
