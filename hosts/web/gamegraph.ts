// The library in a browser, a worker or Node.

/** A string is read as YAML, as on the command line. */
export type Value = string | number | bigint | boolean | Value[] | { [key: string]: Value };

export type Lang = "en" | "zh";

/** An error or a warning. */
export interface Message {
  severity: "note" | "warning" | "error" | "limit";
  cause: string;
  notes: string[];
  /** How to mend it. */
  hints: string[];
  /** Lines and columns count from 1, and columns count code points. `bytes` is its length in UTF-8. */
  place: { file: string; line: number; column: number; bytes: number } | null;
  /** All of it, as the command prints it. */
  text: string;
}

export interface Options {
  /** The name of the spec's file. It is the title of a spec with no `name`, and its extension says how to read it. */
  file?: string;
  /** The text of each file that the spec names in `use` or `graph`. */
  files?: Record<string, string>;
  /** Replaces parameters, as `-p` does. */
  params?: Record<string, Value>;
  /** By default, the spec's own. */
  lang?: Lang;
  maxPositions?: number;
  maxMoves?: number;
  /** In MiB. */
  maxMemory?: number;
  /** In seconds. */
  timeout?: number;
  onWarning?: (warning: Message) => void;
}

export interface RenderOptions extends Options {
  format?: "svg" | "dot" | "tikz" | "html" | "json";
  /** One of the spec's named figures, in place of its main one. */
  figure?: string;
  /** Overrides settings of the figure, as `--set` does. */
  set?: Record<string, Value>;
}

export interface SolveOptions extends Options {
  expand?: boolean;
  value?: boolean;
}

export interface TableOptions extends Options {
  format?: "text" | "md" | "csv" | "latex" | "typst" | "json";
  x?: string;
  y?: string;
  where?: string;
  show?: string[];
  expand?: boolean;
}

export interface AuditOptions extends Options {
  expand?: boolean;
  strict?: boolean;
  requireIcg?: boolean;
  suggest?: boolean;
  prove?: boolean;
}

/** What `solve --json` prints. Here and in an audit, a number that JavaScript would round is a string. */
export interface Summary {
  name: string;
  start: { outcome: "win" | "lose" | "draw"; grundy: number | null; remoteness: number | null; [field: string]: unknown };
  [field: string]: unknown;
}

/** What `audit --json` prints. */
export interface Audit {
  ok: boolean;
  [field: string]: unknown;
}

export interface Description {
  name: string;
  about: string | null;
  /** Each value is YAML. */
  params: { name: string; value: string }[];
  figures: string[];
}

/** A game of the catalogue. */
export interface Game {
  id: string;
  family: string;
  name: string;
  about: string | null;
  /** Its spec. */
  text: string;
}

/** A `spec` is YAML, DOT, an edge list, or the id of a built-in game. Each method may throw a `GamegraphError`. */
export interface Gamegraph {
  /** A figure, by default in SVG. */
  render(spec: string, options?: RenderOptions): string;
  solve(spec: string, options?: SolveOptions & { format?: "json" }): Summary;
  solve(spec: string, options: SolveOptions & { format: "text" }): string;
  table(spec: string, options?: TableOptions): string;
  audit(spec: string, options?: AuditOptions & { format?: "json" }): Audit;
  audit(spec: string, options: AuditOptions & { format: "text" }): string;
  /** Reads a spec, and solves nothing. */
  describe(spec: string, options?: Options): Description;
  games(options?: { lang?: Lang }): Game[];
  /** The JSON Schema of a spec. */
  schema(): object;
}

export class GamegraphError extends Error {
  override name = "GamegraphError";

  constructor(readonly messages: Message[]) {
    super(messages.map((message) => message.text).join("\n\n"));
  }
}

interface Exports {
  memory: WebAssembly.Memory;
  buffer(length: number): number;
  run(): number;
}

interface Answer {
  result?: unknown;
  errors?: Message[];
  warnings: Message[];
}

/** Compiles `gamegraph.wasm`, which lies beside this file. Workers can share the result. */
export async function compile(): Promise<WebAssembly.Module> {
  const url = new URL("gamegraph.wasm", import.meta.url);
  if (url.protocol === "file:") {
    // A bundler must not take this for something that a browser needs.
    const name = "node:fs/promises";
    const files: { readFile(url: URL): Promise<BufferSource> } = await import(/* webpackIgnore: true */ /* @vite-ignore */ name);
    return WebAssembly.compile(await files.readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

function yaml(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(yaml).join(", ")}]`;
  if (typeof value !== "object") return typeof value === "string" ? JSON.stringify(value) : String(value);
  return `{${Object.entries(value).map(([key, item]) => `${yaml(key)}: ${yaml(item)}`).join(", ")}}`;
}

function pairs(values: Record<string, Value> = {}): string[] {
  return Object.entries(values).map(([name, value]) => `${name}=${typeof value === "string" ? value : yaml(value)}`);
}

function exchange({ memory, buffer, run }: Exports, request: object): Answer {
  // An address past 2 GiB comes back negative.
  const view = (length: number): Uint8Array => {
    const address = buffer(length) >>> 0;
    return new Uint8Array(memory.buffer, address, length);
  };
  const bytes = new TextEncoder().encode(JSON.stringify(request));
  view(bytes.length).set(bytes);
  return JSON.parse(new TextDecoder().decode(view(run())));
}

export async function load(module?: WebAssembly.Module): Promise<Gamegraph> {
  const compiled = module ?? await compile();
  const imports = { host: { milliseconds: (): number => performance.now() } };
  let instance = await WebAssembly.instantiate(compiled, imports);

  function call<Result>(command: string, spec: string, { onWarning, params, set, ...rest }: Options & Pick<RenderOptions, "set"> = {}): Result {
    const options = { ...rest, params: pairs(params), set: pairs(set) };
    let answer: Answer;
    try {
      answer = exchange(instance.exports as unknown as Exports, { command, spec, options });
    } catch (trap) {
      // The module has run out of memory or of stack, and what it held cannot be trusted.
      instance = new WebAssembly.Instance(compiled, imports);
      throw trap;
    }
    answer.warnings.forEach((warning) => onWarning?.(warning));
    if (answer.errors) throw new GamegraphError(answer.errors);
    return answer.result as Result;
  }

  const method = (command: string) => <Result>(spec: string, options?: Options): Result => call(command, spec, options);
  return {
    render: method("render"),
    solve: method("solve"),
    table: method("table"),
    audit: method("audit"),
    describe: method("describe"),
    games: (options) => call("games", "", options),
    schema: () => call("schema", ""),
  };
}
