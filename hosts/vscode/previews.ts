// What each place in a preview shows. A preview must have its HTML at once, so it waits briefly for a worker thread, and is
// refreshed when a slow figure is done.
import { blockHtml, messageHtml } from "../npm/fences";
import { Thread } from "./thread";
import type { Call, Reply } from "./worker";

/** In milliseconds: the most that the editor waits for all the figures of one preview. */
const PATIENCE = 150;
/** An endless game leaves the other threads to the other figures. */
const THREADS = 3;
/** A refresh can be lost while a preview is loading, or has one of its own waiting. So it is repeated after so many milliseconds. */
const REMINDER = 1500;

interface Place {
  /** What was last asked for, and on which line. */
  key: string;
  line: number;
  /** The call that waits for a thread, or the thread that answers it. */
  work?: Call | Thread;
  /** The last answer, which is to an earlier call while there is work. */
  html?: string;
  hasMessages?: boolean;
  read?: string[];
}

export class Previews {
  private readonly places = new Map<string, Place>();
  private readonly idle: Thread[] = [];
  private deadline?: number;
  private reminder?: ReturnType<typeof setTimeout>;

  /** `refresh` asks every preview for its HTML again. */
  constructor(private readonly refresh: () => void) {}

  /** The HTML for the place of this name. There is none for a fence that turns out not to be ours. */
  show(name: string, line: number, call: Call): string | undefined {
    const key = JSON.stringify(call.request);
    const place = this.places.get(name) ?? { key: "", line };
    this.places.set(name, place);
    if (place.key !== key || (place.hasMessages && place.line !== line)) {
      if (place.work instanceof Thread) place.work.end();
      Object.assign(place, { key, line, work: call });
      this.start(place, this.patience());
    }
    return place.work ? `<div class="gamegraph-waiting">${place.html ?? "…"}</div>` : place.html;
  }

  /** Forgets what was drawn from a file, but in the places whose names start with its path, as those see its changes. */
  changed(path: string): void {
    const stale = [...this.places].filter(([name, place]) => place.read?.includes(path) && !name.startsWith(path));
    stale.forEach(([, place]) => (place.key = ""));
    if (stale.length > 0) this.announce();
  }

  /** Ends the work for the places whose names start with this. */
  close(path: string): void {
    for (const [name, { work }] of this.places) {
      if (!name.startsWith(path)) continue;
      if (work instanceof Thread) work.end();
      this.places.delete(name);
    }
    this.startWaiting();
  }

  dispose(): void {
    this.close("");
    this.idle.forEach((thread) => thread.end());
    clearTimeout(this.reminder);
  }

  private announce(): void {
    clearTimeout(this.reminder);
    this.reminder = setTimeout(this.refresh, REMINDER);
    this.refresh();
  }

  private patience(): number {
    if (this.deadline === undefined) setTimeout(() => (this.deadline = undefined));
    this.deadline ??= Date.now() + PATIENCE;
    return Math.max(0, this.deadline - Date.now());
  }

  /** Whether the answer came in time. */
  private start(place: Place, patience: number): boolean {
    const call = place.work;
    const busy = [...this.places.values()].filter(({ work }) => work instanceof Thread);
    if (!call || call instanceof Thread || busy.length >= THREADS) return false;
    const thread = (place.work = this.idle.pop() ?? new Thread());
    const reply = thread.ask(call, patience, (late) => {
      this.keep(place, thread, late);
      this.startWaiting();
      this.announce();
    });
    if (reply) this.keep(place, thread, reply);
    return reply !== undefined;
  }

  private startWaiting(): void {
    if ([...this.places.values()].filter((place) => this.start(place, 0)).length > 0) this.announce();
  }

  private keep(place: Place, thread: Thread, reply: Reply | Error): void {
    place.work = undefined;
    if (reply instanceof Error) {
      place.html = messageHtml(String(reply), "error");
      return;
    }
    this.idle.push(thread);
    const { page, read } = reply;
    const warnings = page.warnings.map((warning) => messageHtml(warning.text, "warning"));
    const html = blockHtml(page);
    Object.assign(place, { read, html: html && html + warnings.join(""), hasMessages: page.errors.length + warnings.length > 0 });
  }
}
