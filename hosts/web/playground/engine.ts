// A worker that can be stopped in the middle of a call.
import type { Call, Reply } from "./worker";

/** What a call throws when its worker is stopped. */
export class Stopped extends Error {}

interface Waiting {
  resolve(reply: Reply<unknown>): void;
  reject(error: Error): void;
}

export class Engine {
  private worker: Worker;
  /** In the order of their calls, in which the worker answers. */
  private waiting: Waiting[] = [];

  constructor(private readonly module: WebAssembly.Module) {
    this.worker = this.start();
  }

  call<Result>(call: Call): Promise<Reply<Result>> {
    this.worker.postMessage(call);
    return new Promise((resolve, reject) => this.waiting.push({ resolve: resolve as Waiting["resolve"], reject }));
  }

  /** Gives up every call, if there is any. */
  stop(): void {
    if (this.waiting.length === 0) return;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.waiting.splice(0).forEach(({ reject }) => reject(new Stopped()));
    this.worker = this.start();
  }

  private start(): Worker {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }): void => this.waiting.shift()?.resolve(data);
    worker.postMessage(this.module);
    return worker;
  }
}
