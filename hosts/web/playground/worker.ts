// Runs the library off the page's thread. Its first message is the compiled module, and each later one a call.
import { type Gamegraph, type Request, type Response, load } from "../gamegraph";

export interface Call {
  request: Request;
  files: Record<string, string>;
  input?: string;
  /** The MiB that the worker must never pass. */
  ceiling: number;
}

/** `crash` says why the module itself gave up, if it did. */
export type Reply<Result> = Response<Result> & { crash?: string };

let module: WebAssembly.Module;
let loaded: { ceiling: number; library: Promise<Gamegraph> } | undefined;

async function answer({ request, files, input, ceiling }: Call): Promise<Reply<unknown>> {
  if (loaded?.ceiling !== ceiling) loaded = { ceiling, library: load(module, ceiling) };
  try {
    return (await loaded.library).run(request, { files, input, hasFields: true });
  } catch (error) {
    return { warnings: [], crash: String(error) };
  }
}

let last = Promise.resolve();
addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Call>) => {
  if (data instanceof WebAssembly.Module) module = data;
  else last = last.then(async () => postMessage(await answer(data)));
});
