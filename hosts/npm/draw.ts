// Runs the library in Node, at once and with the files of the disk.
import { readFileSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { type Gamegraph, loadSync, type Message, pairs, type Piece, type Request, type Response, type Value } from "../web/gamegraph";

export interface Options {
  /** Settings for each figure that does not give its own, as in `{ lang: "zh" }`. */
  defaults?: Record<string, Value>;
  limits?: Request["limits"];
}

/** What came of some Markdown. */
export interface Page {
  /** The text before the first block, that block's figures, the text after it, and so on. */
  pieces: { text: string; isFigure: boolean }[];
  errors: Message[];
  warnings: Message[];
}

/** WebAssembly takes up to three times the memory that a search counts, and has 4 GiB in all. */
const MAX_MEMORY = 1024;

let loaded: Gamegraph | undefined;

export function readFile(path: string): Uint8Array | undefined {
  try {
    return statSync(path).isFile() ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}

export function run<Result>(request: Request, files?: (path: string) => string | Uint8Array | undefined): Response<Result> {
  loaded ??= loadSync(new WebAssembly.Module(readFileSync(join(__dirname, "gamegraph.wasm"))));
  return loaded.run({ ...request, limits: { maxMemory: MAX_MEMORY, ...request.limits } }, { files });
}

export function pageOf({ result = [], errors = [], warnings }: Response<Piece[]>): Page {
  const blocks = result.filter((piece) => typeof piece !== "string");
  return {
    pieces: result.map((piece) => (typeof piece === "string" ? { text: piece, isFigure: false } : { text: piece.result?.html ?? "", isFigure: true })),
    errors: [...errors, ...blocks.flatMap((block) => block.errors ?? [])],
    warnings: [...warnings, ...blocks.flatMap((block) => block.warnings)],
  };
}

/** `number` counts the blocks before this text. Markdown that comes from no `file` may read none. */
export function draw(text: string, path: string | undefined, number: number, { defaults, limits }: Options): Page {
  const file = path && relative(".", path).replaceAll("\\", "/");
  const markdown = { text, file, each: { number, defaults: pairs(defaults) } };
  return pageOf(run({ command: { markdown }, limits }, file ? readFile : undefined));
}
