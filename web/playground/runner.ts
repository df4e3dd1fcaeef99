// Works a draft out for the tab that is open, and gives way to the next change.
import type { Description, Message, Options, RenderOptions } from "../gamegraph";
import type { Controls } from "./controls";
import { byId, pause } from "./dom";
import type { Draft } from "./draft";
import type { Editor } from "./editor";
import { Engine, Stopped } from "./engine";
import type { Results } from "./results";
import { language, say } from "./words";
import type { Call } from "./worker";

/** Work that a change outdates may go on for this many milliseconds, as a new worker starts cold. */
const GRACE = 120;
/** Work that takes longer than this says so, and can be stopped. */
const NOTICEABLE = 400;
/** In MiB. A browser may close a tab that takes more. */
const MEMORY = 768;
/** What messages call a draft that has no file. */
const UNNAMED = "<game>";

/** A call that gave no result. */
class Failed extends Error {}

export function tell(text: string, action?: "stop" | "again"): void {
  byId("status").textContent = text;
  byId("stop").hidden = action !== "stop";
  byId("again").hidden = action !== "again";
}

export class Runner {
  /** The figure that is on the screen, which is what gets downloaded. */
  drawn?: { name: string; spec: string; options: RenderOptions };
  private readonly engine: Engine;
  private latest = 0;
  private running: Promise<void> = Promise.resolve();

  constructor(module: WebAssembly.Module, private readonly editor: Editor, private readonly controls: Controls, private readonly results: Results) {
    this.engine = new Engine(module);
  }

  async run(draft: Draft): Promise<void> {
    const turn = ++this.latest;
    document.body.ariaBusy = "true";
    await Promise.race([this.running, pause(GRACE)]);
    if (turn !== this.latest) return;
    this.engine.stop();
    this.running = this.attempt(draft, () => turn === this.latest);
  }

  stop(): void {
    this.latest++;
    this.engine.stop();
    document.body.ariaBusy = "false";
    byId("results").classList.add("stale");
    tell(say("stopped"), "again");
  }

  /** The figure on the screen in another format, once all that was asked for is done. */
  async write(format: RenderOptions["format"]): Promise<string> {
    await this.running;
    if (!this.drawn) throw new Error(say("nothingDrawn"));
    const { spec, options } = this.drawn;
    const { result, messages, crash } = await this.engine.call<string>({ method: "render", spec, options: { ...options, format } });
    if (result === undefined) throw new Error(crash ?? messages[0].cause);
    return result;
  }

  private async attempt(draft: Draft, isLatest: () => boolean): Promise<void> {
    const spec = draft.text;
    const messages = new Map<string, Message>();
    const ask = async <Result>(method: Call["method"], options: object): Promise<Result> => {
      const reply = await this.engine.call<Result>({ method, spec, options });
      reply.messages.forEach((message) => messages.set(message.text, message));
      if (reply.result === undefined) throw new Failed(reply.crash ? say("crashed", reply.crash) : say("stale"));
      return reply.result;
    };
    const waiting = setTimeout(() => isLatest() && tell(say("working"), "stop"), NOTICEABLE);
    let failure = "";
    try {
      await this.work(draft, ask, isLatest);
    } catch (error) {
      if (error instanceof Stopped) return;
      failure = error instanceof Failed ? error.message : say("crashed", String(error));
    } finally {
      clearTimeout(waiting);
    }
    if (!isLatest()) return;
    // A message about a control, or about a game that the rules use, has no place in the editor.
    const shown = [...messages.values()].map((message) => (
      message.place?.file === (draft.file ?? UNNAMED) ? message : { ...message, place: null }));
    this.editor.mark(shown);
    this.results.showMessages(shown, (place) => this.editor.goTo(place));
    byId("results").classList.toggle("stale", failure !== "");
    tell(failure);
    document.body.ariaBusy = "false";
  }

  private async work(draft: Draft, ask: <Result>(method: Call["method"], options: object) => Promise<Result>, isLatest: () => boolean): Promise<void> {
    const { results } = this;
    const { text: spec, file } = draft;
    // An English page leaves the language to the spec.
    const reading: Options = { file, maxMemory: MEMORY, lang: language() === "zh" ? "zh" : undefined };
    const description = await ask<Description>("describe", reading);
    if (!isLatest()) return;
    this.controls.show(draft, description);
    const game: Options = { ...reading, params: { ...draft.params } };
    const figure: RenderOptions = { ...game, figure: draft.figure, set: { ...draft.set } };
    const drawn = { name: description.name, spec, options: figure };
    switch (results.tab) {
      case "figure":
        results.showFigure(await ask("render", figure));
        this.drawn = drawn;
        if (isLatest()) results.showText("summary", await ask("solve", { ...game, format: "text" }));
        return;
      case "play":
        results.showPage(await ask("render", { ...figure, format: "html" }));
        break;
      case "table":
        results.showText("table", await ask("table", game));
        break;
      case "audit":
        results.showText("audit", await ask("audit", { ...game, format: "text", prove: true }));
    }
    this.drawn = drawn;
  }
}
