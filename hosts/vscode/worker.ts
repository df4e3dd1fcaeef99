// Answers requests in a thread of its own, so that no game holds up the editor.
import { resolve } from "node:path";
import { type MessagePort, workerData } from "node:worker_threads";
import { type Page, pageOf, readFile, run } from "../npm/draw";
import type { Embedded, Piece, Request } from "../web/gamegraph";

export interface Call {
  /** For `markdown`, or for `embed`. */
  request: Request;
  /** Where paths start from. */
  folder: string;
  /** The text of each document that is not saved, by its path. */
  unsaved: Record<string, string>;
}

export interface Reply {
  page: Page;
  /** The path of each file that was asked for. */
  read: string[];
}

/** `done` is set with each reply, for a thread that waits. */
const { port, done } = workerData as { port: MessagePort; done: Int32Array };

port.on("message", ({ request, folder, unsaved }: Call) => {
  const read: string[] = [];
  const files = (name: string): string | Uint8Array | undefined => {
    const path = resolve(folder, name);
    read.push(path);
    return unsaved[path] ?? readFile(path);
  };
  const response = request.spec ? { result: [run<Embedded>(request, files)], warnings: [] } : run<Piece[]>(request, files);
  port.postMessage({ page: pageOf(response), read } satisfies Reply);
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
});
