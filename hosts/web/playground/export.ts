// Hands a figure to the user, as a file or on the clipboard.
import { make } from "./dom";

/** Pixels for a unit of the figure, as in the command's PNG. */
const SCALE = 2;
/** The largest canvas that every browser makes: its side and its area. */
const SIDE = 16_000;
const PIXELS = 16_000_000;
/** How long a download may take to begin, in milliseconds. */
const DOWNLOAD_TIME = 60_000;

/** The browser draws it, with its own fonts. */
export async function png(svg: string): Promise<Blob> {
  const image = make("img", { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const { width, height } = image;
  const scale = Math.min(SCALE, SIDE / Math.max(width, height), Math.sqrt(PIXELS / (width * height)));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export function download(file: Blob, name: string): void {
  const link = make("a", { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_TIME);
}

/** Safari lets a page write only during a click, so what is copied may still be on its way. */
export function copy(type: "image/png" | "text/plain", content: Promise<Blob>): Promise<void> {
  return navigator.clipboard.write([new ClipboardItem({ [type]: content })]);
}
