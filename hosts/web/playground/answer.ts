// Works a draft out for the tab that is open, and shows each message beside what caused it.
// It finds which field caused an error by asking again without each.
import type { Description, Drawn, Message } from "../gamegraph";
import { type Controls, type Field, isWhole } from "./controls";
import { byId } from "./dom";
import type { Draft } from "./draft";
import type { Editor } from "./editor";
import { type Block, type Place, messageBox } from "./report";
import { type Tab, UNNAMED, call, tabCall } from "./requests";
import type { Results } from "./results";
import { type Ask, Failed } from "./runner";
import { say } from "./words";
import type { Call } from "./worker";

const GRAVEST_FIRST = ["error", "limit", "warning", "note"];
/** The seconds that it may take to learn whether the rules work without a field. */
const TRIAL_TIME = 1;

/** Whether a place is in the rules, or in a file or a built-in game that they use. Any other is in a field. */
function isInSpec({ file }: Place, draft: Draft): boolean {
  return file.startsWith("<") || file === draft.file || Object.hasOwn(draft.files ?? {}, file);
}

export class Answerer {
  /** The title of the game, as far as it could be read. */
  name = "game";
  private readonly goTo = (place: Place): void => this.editor.goTo(place);

  constructor(private readonly editor: Editor, private readonly controls: Controls, private readonly results: Results) {}

  /** It gives what to say if the panels could not be brought up to date. */
  async answer(draft: Draft, ask: Ask): Promise<string> {
    const { tab } = this.results;
    const found = new Map<string, Message>();
    const keep = (messages: Message[]): void => messages.forEach((message) => found.set(message.text, message));
    const get = async <Result>(asked: Call): Promise<Result> => {
      const { result, warnings } = await ask<Result>(asked);
      keep(warnings);
      return result;
    };
    // A message about a field, or about a game that the rules use, has no place in the editor.
    const placed = (message: Message): Message => (message.place?.file === (draft.file ?? UNNAMED) ? message : { ...message, place: null });
    let [reported, errors, blamed]: [Message[], Message[], Field[]] = [[], [], []];
    try {
      reported = await this.fill(tab, draft, get, placed);
    } catch (error) {
      if (!(error instanceof Failed)) throw error;
      this.results.clearReports();
      keep(error.warnings);
      errors = error.errors;
      blamed = await this.blame(tab, draft, errors[0], ask);
    }
    const isOfFields = blamed.length > 0;
    keep(isOfFields ? [] : errors);
    const ofRules = GRAVEST_FIRST.flatMap((own) => [...found.values()].filter(({ severity }) => severity === own)).map(placed);
    this.editor.mark([...ofRules, ...reported]);
    byId("messages").replaceChildren(...ofRules.map((message) => messageBox(message, this.goTo)));

    const given = blamed.map((field) => `${field.title} = ${field.read(draft)?.split("\n")[0]}`).join(", ");
    const ofField = (message: Message): Message => {
      const { severity, cause, hints, place } = message;
      // A hint at a line of the rules would have them changed, though they are right.
      const isAtRules = severity === "error" && place !== null && isInSpec(place, draft);
      const isNoNumber = isAtRules && blamed.some((field) => isWhole(field.own) && !isWhole(field.read(draft) ?? ""));
      return { ...message, cause: say("withField", given, isNoNumber ? say("notWhole") : cause), hints: isAtRules ? [say("rulesWork")] : hints, place: null };
    };
    byId("field-messages").replaceChildren(...(isOfFields ? errors : []).map((message) => messageBox(ofField(message), this.goTo)));
    this.controls.layOut(tab, blamed);
    return errors.length === 0 ? "" : say(isOfFields ? "staleByField" : "stale");
  }

  /** It gives the messages that stand in the report. */
  private async fill(tab: Tab, draft: Draft, get: <Result>(asked: Call) => Promise<Result>, placed: (message: Message) => Message): Promise<Message[]> {
    const { results, controls } = this;
    const describing = get<Description>(call(draft, { describe: {} }));
    // The description can only drop what the fields changed. With nothing to drop, the worker need not wait for this
    // thread, which is busy with the key that was pressed.
    const early = tab === "figure" && !draft.figure && Object.keys(draft.params).length === 0 ? get<Drawn[]>(tabCall(tab, draft)) : undefined;
    early?.catch(() => { /* It is awaited below, unless the description fails too. */ });
    const description = await describing;
    this.name = description.name;
    controls.show(description);
    // New fields start out shown, and the rest of the work may take long.
    controls.layOut(tab);
    results.offerJudge(description.hasJudge);
    if (tab === "figure") {
      results.picture.show((await (early ?? get<Drawn[]>(tabCall(tab, draft))))[0]);
      results.clearReports();
      results.showReport("summary", await get(call(draft, { solve: {} }, "outline")), this.goTo);
    } else if (tab === "play") {
      results.showPage((await get<Drawn[]>(tabCall(tab, draft)))[0].files[0]);
    } else {
      const blocks = tab === "judge" && !draft.options?.input ? [{ text: say("noInput") }] : await get<Block[]>(tabCall(tab, draft));
      blocks.forEach((block: Block) => block.message &&= placed(block.message));
      results.showReport(tab, blocks, this.goTo);
      return blocks.flatMap((block: Block) => block.message ?? []);
    }
    return [];
  }

  /** The field without which an error goes away, or all of them if it takes that. With none, it is in the rules. */
  private async blame(tab: Tab, draft: Draft, error: Message, ask: Ask): Promise<Field[]> {
    const filled = this.controls.filled(tab);
    for (const fields of [...filled.map((field) => [field]), ...(filled.length > 1 ? [filled] : [])]) {
      const without = structuredClone(draft);
      fields.forEach((field) => field.write(without));
      const trial = tabCall(tab, without);
      trial.request.limits = { ...trial.request.limits, timeout: TRIAL_TIME };
      const left = await ask(trial).then(() => undefined, (failure: unknown) => {
        if (failure instanceof Failed) return failure.errors[0];
        throw failure;
      });
      // A fault at a place outside the rules is the field's, even if the game has another.
      const isInField = error.severity === "error" && error.place !== null && !isInSpec(error.place, draft);
      if (!left || (isInField && left.text !== error.text)) return fields;
    }
    return [];
  }
}
