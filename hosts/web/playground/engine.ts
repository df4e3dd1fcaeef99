// A worker that can be stopped in the middle of a call.
import type { Call, Reply } from "./worker";

/** What a call throws when its worker is stopped. */
export class Stopped extends Error {}

/** What it throws when its worker could not be loaded. The next call tries again. */
export class Unloaded extends Error {}

interface Waiting {
  resolve(reply: Reply<unknown>): void;
  reject(error: Error): void;
}

export class Engine {
  private worker?: Worker;
  /** In the order of their calls, in which the worker answers. */
  private waiting: Waiting[] = [];

  constructor(private readonly module: WebAssembly.Module) {}

  call<Result>(call: Call): Promise<Reply<Result>> {
    (this.worker ??= this.start()).postMessage(call);
    return new Promise((resolve, reject) => this.waiting.push({ resolve: resolve as Waiting["resolve"], reject }));
  }

  /** Gives up every call, if there is any. */
  stop(): void {
    if (this.waiting.length > 0) this.end(new Stopped());
  }

  private end(error: Error): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.waiting.splice(0).forEach(({ reject }) => reject(error));
  }

  private start(): Worker {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }): void => this.waiting.shift()?.resolve(data);
    worker.onerror = (): void => this.end(new Unloaded());
    worker.postMessage(this.module);
    return worker;
  }
}
