// The fields that change a draft's parameters and its figure, and leave its text alone.
import type { Description } from "../gamegraph";
import { type Schema, choices } from "./completion";
import { byId, make } from "./dom";
import type { Draft } from "./draft";
import { say, sayChoice } from "./words";

const SETTINGS = ["view", "show", "color", "style"] as const;

export class Controls {
  /** The spec's own values, as they were when the fields were made. */
  private shown?: Description;

  constructor(private readonly schema: Schema, private readonly onChange: () => void) {}

  clear(): void {
    this.shown = undefined;
    byId("params").replaceChildren();
    byId("settings").replaceChildren();
  }

  /** Makes the fields anew only if the rules have changed them, as one of them may have the focus. */
  show(draft: Draft, description: Description): void {
    const { params, figures } = description;
    const old = this.shown;
    if (old && JSON.stringify([old.params, old.figures]) === JSON.stringify([params, figures])) return;
    this.shown = description;
    // What is typed in the rules wins over what was typed in a field before.
    const isStill = (name: string): boolean => params.some((now) => (
      now.name === name && (!old || old.params.some((then) => then.name === name && then.value === now.value))));
    draft.params = Object.fromEntries(Object.entries(draft.params).filter(([name]) => isStill(name)));
    draft.figure = figures.find((name) => name === draft.figure);

    byId("params").replaceChildren(...params.map(({ name, value }) => this.field(draft, name, value)));
    const named = this.menu(say("named"), figures, String, draft.figure, (name) => (draft.figure = name || undefined));
    const settings = SETTINGS.map((key) => this.menu(say(key), choices(this.schema, ["figure", key]), sayChoice, draft.set[key], (value) => {
      if (value) draft.set[key] = value;
      else delete draft.set[key];
    }));
    byId("settings").replaceChildren(...(figures.length ? [named] : []), ...settings);
  }

  private field(draft: Draft, name: string, own: string): HTMLElement {
    const isChanged = (): boolean => Object.hasOwn(draft.params, name);
    const value = isChanged() ? draft.params[name] : own;
    const input = make("input", { type: /^-?\d+$/.test(value) ? "number" : "text", value, placeholder: own, title: say("overrides", own), spellcheck: false });
    input.classList.toggle("changed", isChanged());
    input.oninput = (): void => {
      if (input.value && input.value !== own) draft.params[name] = input.value;
      else delete draft.params[name];
      input.classList.toggle("changed", isChanged());
      this.onChange();
    };
    return make("label", {}, name, input);
  }

  private menu(title: string, values: string[], word: (value: string) => string, chosen: string | undefined, choose: (value: string) => void): HTMLElement {
    const options = values.map((value) => new Option(word(value), value, false, value === chosen));
    const select = make("select", {}, new Option(say("asWritten"), ""), ...options);
    select.onchange = (): void => {
      choose(select.value);
      this.onChange();
    };
    return make("label", {}, title, select);
  }
}
