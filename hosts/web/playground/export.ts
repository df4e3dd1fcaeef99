// Hands what a tab shows to the user, as a file or on the clipboard.
import { buf as crc32 } from "crc-32";
import { zipSync } from "fflate";
import type { Drawn } from "../gamegraph";
import { make } from "./dom";
import type { Draft } from "./draft";
import { DRAWING, type Tab, figureCall, tabCall } from "./requests";
import type { Ask } from "./runner";
import { say } from "./words";

export const FORMATS = {
  png: { title: "PNG", extension: "png" },
  svg: { title: "SVG", extension: "svg" },
  tikz: { title: "TikZ", extension: "tikz" },
  dot: { title: "DOT", extension: "dot" },
  html: { title: "HTML", extension: "html" },
  json: { title: "JSON", extension: "json" },
  md: { title: "Markdown", extension: "md" },
  csv: { title: "CSV", extension: "csv" },
  latex: { title: "LaTeX", extension: "tex" },
  typst: { title: "Typst", extension: "typ" },
  text: { title: "TXT", extension: "txt" },
} as const;
export type Format = keyof typeof FORMATS;

export const FORMATS_OF: Record<Tab, Format[]> = {
  figure: ["png", "svg", "tikz", "dot", "html", "json"],
  play: ["html"],
  table: ["md", "csv", "latex", "typst", "text", "json"],
  explain: ["text"],
  audit: ["text", "json"],
  judge: ["text"],
};

/** The largest canvas that desktop browsers all make: its side and its area. */
const SIDE = 16_384;
const PIXELS = 120_000_000;
/** The bytes of a PNG's signature and header, which its other chunks follow. */
const PNG_HEAD = 33;
/** How long a download may take to begin, in milliseconds. */
const DOWNLOAD_TIME = 60_000;

/** The chunk of a PNG that gives its pixels in a metre: its length, its type, the density across and down, the unit, and a CRC. */
function densityChunk(density: number): ArrayBuffer {
  const chunk = new Uint8Array([0, 0, 0, 9, ...new TextEncoder().encode("pHYs"), ...Array(8), 1, ...Array(4)]);
  const view = new DataView(chunk.buffer);
  [8, 12].forEach((offset) => view.setUint32(offset, density));
  view.setInt32(17, crc32(chunk.subarray(4, 17)));
  return chunk.buffer;
}

/** The browser draws it, with its own fonts. */
async function png(svg: string, { width, height, density }: NonNullable<Drawn["canvas"]>): Promise<Blob> {
  if (Math.max(width, height) > SIDE || width * height > PIXELS) throw new Error(say("hugePng", width, height));
  const image = make("img", { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  const file = await canvas.convertToBlob();
  return density ? new Blob([file.slice(0, PNG_HEAD), densityChunk(density), file.slice(PNG_HEAD)], { type: file.type }) : file;
}

/** What makes each file of a tab: there is one, or one for each frame. They are of the rules as they are now. */
export async function filesOf(tab: Tab, draft: Draft, format: Format, ask: Ask): Promise<(() => Promise<Blob>)[]> {
  const plain = (text: string) => async (): Promise<Blob> => new Blob([text], { type: "text/plain" });
  if (format !== "png") {
    const { result } = await ask(tabCall(tab, draft, format));
    if (DRAWING.includes(tab)) return (result as Drawn[])[0].files.map(plain);
    return [plain(typeof result === "string" ? result : `${JSON.stringify(result)}\n`)];
  }
  const draw = async (...more: string[]): Promise<Drawn> => (await ask<Drawn[]>(figureCall(draft, "svg", ...more))).result[0];
  const drawn = await draw();
  // A PNG cannot follow its page, and is then light.
  const { files, canvas } = drawn.paper ? drawn : await draw("theme=light");
  return canvas ? files.map((svg) => () => png(svg, canvas)) : [];
}

export async function zipped(files: [name: string, file: Blob][]): Promise<Blob> {
  const entries = await Promise.all(files.map(async ([name, file]) => [name, new Uint8Array(await file.arrayBuffer())]));
  return new Blob([zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>]);
}

export function download(file: Blob, name: string): void {
  // With a type of its own, a browser may add that type's extension.
  const link = make("a", { href: URL.createObjectURL(new Blob([file], { type: "application/octet-stream" })), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_TIME);
}

/** Safari lets a page write only during a click, so what is copied may still be on its way. */
export async function copy(type: "image/png" | "text/plain", content: Promise<Blob>): Promise<void> {
  // If the content fails, that is the cause to tell.
  const written = navigator.clipboard?.write([new ClipboardItem({ [type]: content })]).then(() => true, () => false);
  await content;
  if (!await written) throw new Error(say("noClipboard"));
}
