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

/** An English page leaves the language to the spec. */
function gameOptions({ file, params }: Draft): Options {
  return { file, params, maxMemory: MEMORY, lang: language() === "zh" ? "zh" : undefined };
}

function figureOptions(draft: Draft): RenderOptions {
  return { ...gameOptions(draft), figure: draft.figure, set: draft.set };
}

export class Runner {
  /** The title of the game, as far as it could be read. */
  name = "game";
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

  /** The figure of the rules as they are now, and never an older one that is still on the screen. */
  async write(draft: Draft, format: RenderOptions["format"]): Promise<string> {
    await this.running;
    const options = { ...figureOptions(draft), format };
    const { result, messages, crash } = await this.engine.call<string>({ method: "render", spec: draft.text, options });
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
    const describing = ask<Description>("describe", gameOptions(draft));
    // The description can only drop what the controls changed. With nothing to drop, the worker need not wait for
    // this thread, which is busy with the key that was pressed.
    const isPlain = results.tab === "figure" && !draft.figure && Object.keys(draft.params).length === 0;
    const early = isPlain ? ask<string>("render", figureOptions(draft)) : undefined;
    early?.catch(() => { /* It is awaited below, unless the description fails too. */ });
    const description = await describing;
    if (!isLatest()) return;
    this.name = description.name;
    this.controls.show(draft, description);
    const game = gameOptions(draft);
    switch (results.tab) {
      case "figure":
        results.showFigure(await (early ?? ask("render", figureOptions(draft))));
        results.showText("summary", "");
        if (isLatest()) results.showText("summary", await ask("solve", { ...game, format: "text" }));
        break;
      case "play":
        results.showPage(await ask("render", { ...figureOptions(draft), format: "html" }));
        break;
      case "table":
        results.showText("table", await ask("table", { ...game, show: [draft.set.show].filter((own) => own && own !== "moves") }));
        break;
      case "audit":
        results.showText("audit", await ask("audit", { ...game, format: "text", prove: true }));
    }
  }
}
