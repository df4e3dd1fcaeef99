// A link that holds a whole draft after its `#`, which a browser sends to no server.
import type { Draft } from "./draft";

const MARK = "#spec=";
/** A few bytes of gzip can stand for gigabytes. */
const MOST_BYTES = 4 << 20;

/** The checksum of gzip tells a link that was cut short. */
export async function linkTo(draft: Draft): Promise<string> {
  const packed = new Blob([JSON.stringify(draft)]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const code = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return new URL(MARK + code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""), location.href).href;
}

export function isLink(hash: string): boolean {
  return hash.startsWith(MARK);
}

/** It throws if the link is damaged. */
export async function readLink(hash: string): Promise<Draft> {
  const code = hash.slice(MARK.length).replaceAll("-", "+").replaceAll("_", "/");
  const packed = new Blob([Uint8Array.from(atob(code), (byte) => byte.charCodeAt(0))]);
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out): void {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError();
      out.enqueue(chunk);
    },
  });
  const { text, file, files, params, figure, set, options } = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(bounded)).json();
  if (typeof text !== "string") throw new TypeError();
  const texts = (values: object = {}): Record<string, string> => (
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)])));
  const named = (name: unknown): string | undefined => (typeof name === "string" ? name : undefined);
  const draft: Draft = { text, file: named(file), params: texts(params), set: texts(set), figure: named(figure), files: texts(files), options: texts(options) };
  // How much of the reader's memory a game may take is not for its author to say.
  delete draft.options?.maxMemory;
  return draft;
}
