// One worker, whose answer can be waited for briefly, or heard of later.
import { join } from "node:path";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { Call, Reply } from "./worker";

export class Thread {
  private readonly channel = new MessageChannel();
  private readonly done = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  private readonly worker = new Worker(join(__dirname, "worker.js"), {
    workerData: { port: this.channel.port2, done: this.done },
    transferList: [this.channel.port2],
  });
  private later?: (reply: Reply | Error) => void;

  constructor() {
    this.channel.port1.on("message", (reply: Reply) => this.later?.(reply));
    this.worker.on("error", (error) => this.later?.(error));
  }

  /** The reply, if it comes within `patience` milliseconds. If not, it goes to `later`. After an error the thread is dead. */
  ask(call: Call, patience: number, later: (reply: Reply | Error) => void): Reply | undefined {
    this.later = later;
    Atomics.store(this.done, 0, 0);
    this.channel.port1.postMessage(call);
    Atomics.wait(this.done, 0, 0, patience);
    return receiveMessageOnPort(this.channel.port1)?.message;
  }

  end(): void {
    this.later = undefined;
    void this.worker.terminate();
  }
}
