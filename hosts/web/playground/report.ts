// Sets the library's reports and messages as a page.
import type { Message } from "../gamegraph";
import { make, parseSvg } from "./dom";
import { say } from "./words";

export type Place = NonNullable<Message["place"]>;

/** One block of an outline. It has one of these, or else is a gap. */
export interface Block {
  heading?: string;
  text?: string;
  item?: { indent: number; mark: string; kind: string | null; text: string };
  table?: { rows: string[][] };
  grid?: { rows: string[][]; losses: [row: number, column: number][] };
  code?: string;
  verdict?: { ok: boolean; text: string };
  message?: Message;
  picture?: string;
}

/** Sets what stands in backticks as code. */
function withCode(text: string): (Node | string)[] {
  return text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? make("code", {}, piece) : piece));
}

/** A message that has a place goes there on a click. */
export function messageBox({ severity, cause, notes, hints, place }: Message, goTo: (place: Place) => void): HTMLElement {
  const title = make("strong", {}, place ? say("line", place.line) : "", ...withCode(cause));
  const properties = { className: `message ${severity}`, onclick: (): void => void (place && goTo(place)) };
  return make(place ? "button" : "div", properties, title, ...withCode([...notes, ...hints].join("\n")));
}

/** The first row is headings, and with `losses`, the first column too. */
function table(rows: string[][], losses?: [number, number][]): HTMLElement {
  const cell = (text: string, row: number, column: number): HTMLElement => (
    row === 0 || (losses && column === 0) ? make("th", { scope: row === 0 ? "col" : "row" }, text) : make("td", {}, text));
  const cells = rows.map((texts, row) => texts.map((text, column) => cell(text, row, column)));
  losses?.forEach(([row, column]) => cells[row][column].classList.add("loss"));
  return make("div", { className: losses ? "rows grid" : "rows" }, make("table", {}, ...cells.map((own) => make("tr", {}, ...own))));
}

function element(block: Block, goTo: (place: Place) => void): Element | [] {
  const { heading, text, item, grid, code, verdict, message, picture } = block;
  if (heading) return make("h2", {}, ...withCode(heading));
  if (text) return make("p", {}, ...withCode(text));
  if (item) return make("p", { className: `item ${item.kind ?? ""}` }, make("span", {}, item.mark.trim()), make("span", {}, ...withCode(item.text)));
  if (block.table) return table(block.table.rows);
  if (grid) return table(grid.rows, grid.losses);
  if (code) return make("pre", {}, code);
  if (verdict) return make("p", { className: `verdict ${verdict.ok ? "holds" : "fails"}` }, verdict.text);
  if (message) return messageBox(message, goTo);
  return picture ? parseSvg(picture) : [];
}

export function report(blocks: Block[], goTo: (place: Place) => void): Element[] {
  return blocks.flatMap((block) => element(block, goTo));
}

/** About how many elements a report has. */
export function sizeOf(blocks: Block[]): number {
  return blocks.reduce((size, { grid, code }) => size + (grid ? grid.rows.length * grid.rows[0].length : code?.split("\n").length ?? 1), 0);
}
