// Reads the files that the user opens or drops.
import { byId, make } from "./dom";
import { type Draft, attempt, draftOf } from "./draft";
import { say, sayChoice } from "./words";

/** What a file that is not UTF-8 may be, by the names that `TextDecoder` knows. */
const ENCODINGS = ["gb18030", "big5", "shift_jis", "euc-kr", "windows-1252", "windows-1251", "utf-16le", "utf-16be"];
/** The characters that are shown of each reading. */
const PREVIEW = 60;

/** It gives nothing if the user chooses no encoding. */
async function textOf(file: File): Promise<string | undefined> {
  // This reads UTF-8, or what a byte order mark says.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => (reader.onloadend = resolve));
  if (typeof reader.result === "string" && !["\0", "\ufffd"].some((sign) => (reader.result as string).includes(sign))) return reader.result;
  const bytes = await file.arrayBuffer();
  const decode = (encoding: string): string | undefined => {
    const text = attempt(() => new TextDecoder(encoding, { fatal: true }).decode(bytes));
    return text?.includes("\0") ? undefined : text;
  };
  return new Promise((resolve) => {
    const dialog = byId<HTMLDialogElement>("encodings");
    const card = (encoding: string): HTMLElement | [] => {
      const text = decode(encoding);
      if (text === undefined) return [];
      // The readings differ only outside ASCII.
      const sample = text.split("\n").find((line) => /\P{ASCII}/u.test(line)) ?? text;
      return make("button", { className: "card", value: encoding }, make("strong", {}, sample.slice(0, PREVIEW)), make("small", {}, sayChoice(encoding)));
    };
    const cards = ENCODINGS.flatMap(card);
    byId("readings").replaceChildren(make("p", {}, say(cards.length ? "whichEncoding" : "badFile", file.name)), ...cards);
    dialog.returnValue = "";
    dialog.onclose = (): void => resolve(dialog.returnValue ? decode(dialog.returnValue) : undefined);
    dialog.showModal();
  });
}

/** Of several files, the draft is the spec that no other names, and the rest are there for it to use. */
export async function readFiles(chosen: File[]): Promise<Draft | undefined> {
  const texts = new Map<string, string>();
  for (const file of chosen) {
    const text = await textOf(file);
    if (text === undefined) return undefined;
    texts.set(file.name, text);
  }
  const isUsed = (name: string): boolean => [...texts].some(([other, text]) => (
    other !== name && text.split("\n").some((line) => /^\W*(use|graph|sum)\b/.test(line) && line.includes(name.replace(/\.\w+$/, "")))));
  const [main] = [...texts.keys()].sort((a, b) => Number(isUsed(a)) - Number(isUsed(b)));
  if (main === undefined) return undefined;
  const draft = draftOf(texts.get(main) ?? "", main);
  texts.delete(main);
  return { ...draft, files: Object.fromEntries(texts) };
}
