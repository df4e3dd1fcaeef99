// What each tab asks of the library, and the fields that go into that.
import { type Request, pairs } from "../gamegraph";
import type { Draft } from "./draft";
import { language } from "./words";
import type { Call } from "./worker";

export const TABS = ["figure", "play", "table", "explain", "audit", "judge"] as const;
export type Tab = typeof TABS[number];

/** What messages call a draft that has no file. */
export const UNNAMED = "<game>";

/** The MiB that a search may hold by default. A browser may close a tab that takes much more. */
const MEMORY = 256;
/** WebAssembly never gives memory back, and an array that grows leaves its old room behind. */
const CEILING_PER_MEMORY = 3;

export interface Option {
  name: "settings" | "x" | "y" | "where" | "values" | "list" | "count" | "binary" | "at" | "to" | "prove" | "suggest" | "using" | "against"
    | "partial" | "requireIcg" | "input" | "expand" | "maxPositions" | "maxMoves" | "maxMemory";
  tabs: readonly Tab[];
  type?: "checkbox" | "number" | "lines";
  example?: string;
  /** It is shown only on demand. */
  isRare?: boolean;
}

export const DRAWING: Tab[] = ["figure", "play"];

export const OPTIONS: Option[] = [
  { name: "settings", tabs: DRAWING, example: "depth=2; scale=4", isRare: true },
  { name: "x", tabs: ["table"] },
  { name: "y", tabs: ["table"] },
  { name: "where", tabs: ["table"] },
  { name: "values", tabs: ["table"], example: "grundy" },
  { name: "list", tabs: ["table"], example: "lose" },
  { name: "count", tabs: ["table"], example: "lose", isRare: true },
  { name: "binary", tabs: ["table"], type: "checkbox", isRare: true },
  { name: "at", tabs: ["explain"] },
  { name: "to", tabs: ["explain"] },
  { name: "prove", tabs: ["audit"], type: "checkbox" },
  { name: "suggest", tabs: ["audit"], type: "checkbox" },
  { name: "using", tabs: ["audit"], isRare: true },
  { name: "requireIcg", tabs: ["audit"], type: "checkbox", isRare: true },
  { name: "against", tabs: ["audit"], type: "lines", example: "3 -> 2 -> 1 -> 0", isRare: true },
  { name: "partial", tabs: ["audit"], type: "checkbox", isRare: true },
  { name: "input", tabs: ["judge"], type: "lines" },
  { name: "expand", tabs: ["table", "audit"], type: "checkbox", isRare: true },
  { name: "maxPositions", tabs: TABS, type: "number", example: "10000000", isRare: true },
  { name: "maxMoves", tabs: TABS, type: "number", example: "200000000", isRare: true },
  { name: "maxMemory", tabs: TABS, type: "number", example: String(MEMORY), isRare: true },
];

type Options = Partial<Record<Option["name"], string>>;

/** The items of a field, which has semicolons between them. One in quotes is text. */
const items = (field = ""): string[] => field.match(/(?:"[^"]*"|'[^']*'|[^;；])+/g)?.map((item) => item.trim()).filter(Boolean) ?? [];
/** The same where each is a `name=value`, which a hint may have written as in the rules. */
const assignments = (field?: string): string[] => items(field).map((item) => item.replace(/^([^\s=:：]+)\s*[:：]\s*/, "$1="));
/** The library counts in 32 bits here. */
const limit = (field?: string): number | undefined => (Number(field) >= 1 ? Math.min(2 ** 32 - 1, Math.floor(Number(field))) : undefined);

export function call(draft: Draft, command: Request["command"], form?: Request["form"]): Call {
  const { text, file } = draft;
  const options: Options = draft.options ?? {};
  const maxMemory = limit(options.maxMemory) ?? MEMORY;
  const request: Request = {
    command,
    spec: file === undefined ? { text } : { file },
    params: pairs(draft.params),
    // An English page leaves the language to the spec.
    lang: language() === "zh" ? "zh" : undefined,
    limits: { maxPositions: limit(options.maxPositions), maxMoves: limit(options.maxMoves), maxMemory },
    form,
  };
  const files = { ...draft.files, ...(file === undefined ? {} : { [file]: text }) };
  return { request, files, input: options.input ?? "", ceiling: CEILING_PER_MEMORY * Math.max(MEMORY, maxMemory) };
}

/** `more` are settings over all the others. */
export function figureCall(draft: Draft, format: string, ...more: string[]): Call {
  const set = [...pairs(draft.set), ...assignments(draft.options?.settings), ...more];
  return call(draft, { render: { drawings: [{ figure: draft.figure, format }], set } });
}

/** What a tab shows, or with a `format`, what it gives as a file. */
export function tabCall(tab: Tab, draft: Draft, format?: string): Call {
  const options: Options = draft.options ?? {};
  const { x, y, where, list, count, against } = options;
  const expand = Boolean(options.expand);
  const form = format === undefined ? "outline" : format === "json" ? "json" : "text";
  switch (tab) {
    case "figure":
    case "play":
      return figureCall(draft, format ?? (tab === "play" ? "html" : "svg"));
    case "table":
      return call(draft, { table: { x, y, where, list, count, expand, format, show: items(options.values), binary: Boolean(options.binary), automatic: true } }, form);
    case "explain":
      return call(draft, { explain: { at: assignments(options.at), to: assignments(options.to) } }, form);
    case "audit": {
      const flags = { suggest: Boolean(options.suggest), partial: Boolean(options.partial), requireIcg: Boolean(options.requireIcg) };
      const audit = { ...flags, expand, using: items(options.using), against: against && { text: against }, prove: Boolean(options.prove), pictures: form === "outline" };
      return call(draft, { audit }, form);
    }
    case "judge":
      return call(draft, { judge: {} }, form);
  }
}
