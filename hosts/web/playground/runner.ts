// Runs one piece of work at a time, says so while it lasts, and gives way to the next.
import type { Message } from "../gamegraph";
import { byId, pause } from "./dom";
import { Engine, Stopped, Unloaded } from "./engine";
import { say } from "./words";
import type { Call } from "./worker";

/** Work that a change outdates may go on for this many milliseconds, as a new worker starts cold. */
const GRACE = 120;
/** Work that takes longer than this says so, and can be stopped. */
const NOTICEABLE = 400;
/** How long a word of success stays. */
const NOTICE_TIME = 2500;

/** What a call throws when the library gives no result. */
export class Failed extends Error {
  constructor(readonly errors: Message[], readonly warnings: Message[] = []) {
    super(errors[0].cause);
  }
}

/** It throws `Stopped` if other work has taken over. */
export type Ask = <Result>(call: Call) => Promise<{ result: Result; warnings: Message[] }>;

type Status = readonly [text: string, action?: "stop" | "again"];

function tell(...[text, action]: Status): void {
  byId("status").textContent = text;
  byId("stop").hidden = action !== "stop";
  byId("again").hidden = action !== "again";
}

export class Runner {
  private readonly engine: Engine;
  private latest = 0;
  private running: Promise<unknown> = Promise.resolve();
  /** What is said while nothing runs, which is how the panels came to be as they are. */
  private resting: Status = [""];

  constructor(module: WebAssembly.Module) {
    this.engine = new Engine(module);
  }

  /** Work that fills the panels, in place of any other. It gives what to say if they are not up to date. */
  async refresh(work: (ask: Ask) => Promise<string>): Promise<void> {
    const turn = ++this.latest;
    document.body.ariaBusy = "true";
    await Promise.race([this.running, pause(GRACE)]);
    if (turn !== this.latest) return;
    this.engine.stop();
    const status = await this.run(turn, work).then(
      (text): Status => [text],
      (error): Status => [error instanceof Unloaded ? say("unloaded", "worker.js") : say("failed", String(error)), "again"],
    );
    if (turn === this.latest) this.rest(status);
  }

  /** Work that leaves the panels as they are, after any that fills them. It throws `Stopped` if that is stopped too. */
  async fetch<Result>(work: (ask: Ask) => Promise<Result>): Promise<Result> {
    const turn = this.latest;
    do await Promise.all([this.running, pause(0)]);
    while (turn === this.latest && document.body.ariaBusy === "true");
    try {
      return await this.run(turn, work);
    } finally {
      if (turn === this.latest) tell(...this.resting);
    }
  }

  stop(): void {
    this.latest++;
    this.engine.stop();
    this.rest(document.body.ariaBusy === "true" ? [say("stopped"), "again"] : this.resting);
  }

  /** Says something for a moment, or with `lasts`, until the next work. */
  notify(text: string, lasts = false): void {
    tell(text);
    if (!lasts) setTimeout(() => byId("status").textContent === text && tell(...this.resting), NOTICE_TIME);
  }

  private rest(status: Status): void {
    this.resting = status;
    tell(...status);
    byId("results").classList.toggle("stale", status[0] !== "");
    document.body.ariaBusy = "false";
  }

  private run<Result>(turn: number, work: (ask: Ask) => Promise<Result>): Promise<Result> {
    const ask: Ask = async <Own>(call: Call) => {
      const reply = turn === this.latest ? await this.engine.call<Own>(call) : undefined;
      if (!reply || turn !== this.latest) throw new Stopped();
      const { result, errors, warnings, crash = "" } = reply;
      if (result !== undefined) return { result, warnings };
      const cause = say("crashed", call.ceiling);
      throw new Failed(errors ?? [{ severity: "limit", cause, notes: [], hints: [say("smaller-game")], place: null, text: crash }], warnings);
    };
    const waiting = setTimeout(() => turn === this.latest && tell(say("working"), "stop"), NOTICEABLE);
    const done = work(ask).finally(() => clearTimeout(waiting));
    this.running = done.catch(() => { /* Its caller hears of it. */ });
    return done;
  }
}
