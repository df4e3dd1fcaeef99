// Runs the library off the page's thread. Its first message is the compiled module, and each later one a call.
import { type Gamegraph, GamegraphError, type Message, type Options, load } from "../gamegraph";

export interface Call {
  method: "render" | "solve" | "table" | "audit" | "describe";
  spec: string;
  options: object;
}

export interface Reply<Result> {
  /** Missing if the call failed. */
  result?: Result;
  messages: Message[];
  /** Why the module itself gave up, if it did. */
  crash?: string;
}

let library: Promise<Gamegraph>;

function answer(gamegraph: Gamegraph, { method, spec, options }: Call): Reply<unknown> {
  const messages: Message[] = [];
  try {
    const run: (spec: string, options: Options) => unknown = gamegraph[method];
    return { result: run(spec, { ...options, onWarning: (warning) => messages.push(warning) }), messages };
  } catch (error) {
    return error instanceof GamegraphError ? { messages: [...error.messages, ...messages] } : { messages, crash: String(error) };
  }
}

addEventListener("message", async ({ data }: MessageEvent<WebAssembly.Module | Call>) => {
  if (data instanceof WebAssembly.Module) library = load(data);
  else postMessage(answer(await library, data));
});
