// The fields that change a draft's parameters, its figure and what the tabs ask, and leave its text alone.
import type { Description } from "../gamegraph";
import { type Schema, choices } from "./completion";
import { byId, make } from "./dom";
import type { Draft } from "./draft";
import { DRAWING, OPTIONS, type Option, TABS, type Tab } from "./requests";
import { say, sayChoice } from "./words";

const SETTINGS = ["view", "show", "color", "style", "frames"] as const;

export interface Field {
  label: HTMLElement;
  title: string;
  tabs: readonly Tab[];
  /** The value that the rules have, which is no change. */
  own: string;
  /** Its value in a draft, which is missing until the user gives one. */
  read(draft: Draft): string | undefined;
  write(draft: Draft, value?: string): void;
}

type Slot = Pick<Field, "read" | "write">;
type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function slot(group: "params" | "set" | "options", name: string): Slot {
  return {
    read: (draft) => (Object.hasOwn(draft[group] ?? {}, name) ? draft[group]?.[name] : undefined),
    write: (draft, value): void => {
      const values = (draft[group] ??= {});
      if (value) values[name] = value;
      else delete values[name];
    },
  };
}

const FIGURE: Slot = { read: ({ figure }) => figure, write: (draft, name) => void (draft.figure = name || undefined) };

export const isWhole = (text: string): boolean => /^\s*-?\d+\s*$/.test(text);

export class Controls {
  private fields: Field[] = [];
  /** The spec's own values, as they were when the fields were made. */
  private shown?: Description;

  constructor(private readonly schema: Schema, private readonly draft: () => Draft, private readonly onChange: () => void) {}

  clear(): void {
    this.shown = undefined;
    this.fields = [];
    ["params", "settings", "rare"].forEach((id) => byId(id).replaceChildren());
  }

  /** Makes the fields anew only if the rules have changed them, as one of them may have the focus. */
  show(description: Description): void {
    const [{ params, figures, variables }, old, draft] = [description, this.shown, this.draft()];
    if (old && JSON.stringify([old.params, old.figures, old.variables]) === JSON.stringify([params, figures, variables])) return;
    // What is typed in the rules wins over what was typed in a field before.
    const isStill = (name: string): boolean => params.some((now) => (
      now.name === name && (!old || old.params.some((then) => then.name === name && then.value === now.value))));
    draft.params = Object.fromEntries(Object.entries(draft.params).filter(([name]) => isStill(name)));
    draft.figure = figures.find((name) => name === draft.figure);

    this.clear();
    this.shown = description;
    for (const { name, value } of params) this.add("params", name, TABS, slot("params", name), parameter(value), value);
    if (figures.length) this.add("settings", say("named"), DRAWING, FIGURE, menu(figures, String));
    for (const key of SETTINGS) {
      const control = Object.assign(menu(choices(this.schema, ["figure", key]), (value) => (sayChoice(value) === value ? value : `${value}: ${sayChoice(value)}`)), { name: key });
      this.add("settings", say(key), DRAWING, slot("set", key), control);
    }
    for (const option of OPTIONS) {
      this.add(option.isRare ? "rare" : "settings", say(option.name), option.tabs, slot("options", option.name), input(option, variables));
    }
    byId<HTMLDetailsElement>("more").open ||= byId("rare").querySelector(".changed") !== null;
  }

  /** Shows the fields of a tab, and marks those that are at fault. */
  layOut(tab: Tab, blamed: Field[] = []): void {
    for (const field of this.fields) {
      field.label.hidden = !field.tabs.includes(tab);
      (field.label.lastElementChild as Control).ariaInvalid = String(blamed.includes(field));
    }
  }

  /** Those of a tab that have a value. */
  filled(tab: Tab): Field[] {
    return this.fields.filter((field) => field.tabs.includes(tab) && field.read(this.draft()) !== undefined);
  }

  private add(parent: string, title: string, tabs: readonly Tab[], { read, write }: Slot, control: Control, own = ""): void {
    const box = control.type === "checkbox" ? (control as HTMLInputElement) : undefined;
    const value = read(this.draft());
    if (box) box.checked = value !== undefined;
    else control.value = value ?? own;
    control.classList.toggle("changed", value !== undefined);
    control.oninput = (): void => {
      const isChanged = box ? box.checked : control.value.trim() !== "" && control.value !== own;
      write(this.draft(), isChanged ? control.value : undefined);
      control.classList.toggle("changed", isChanged);
      this.onChange();
    };
    const label = make("label", {}, title, control);
    this.fields.push({ label, title, tabs, own, read, write });
    byId(parent).append(label);
  }
}

/** It is text, as it may be given a range. The arrow keys step a number. */
function parameter(own: string): Control {
  const control = make("input", { placeholder: own, title: say("overrides", own), spellcheck: false, size: Math.min(16, own.length + 6) });
  control.onkeydown = (event): void => {
    const step = { ArrowUp: 1n, ArrowDown: -1n }[event.key];
    if (!step || !isWhole(control.value)) return;
    event.preventDefault();
    control.value = String(BigInt(control.value) + step);
    control.dispatchEvent(new Event("input"));
  };
  return control;
}

function menu(values: string[], word: (value: string) => string): Control {
  return make("select", {}, make("option", { value: "" }, say("asWritten")), ...values.map((value) => make("option", { value }, word(value))));
}

function input({ name, type, example = "" }: Option, variables: string[]): Control {
  const position = (variables.length ? variables : ["node"]).map((variable) => `${variable}=…`).join("; ");
  const common = { name, placeholder: name === "at" || name === "to" ? position : example, spellcheck: false, autocapitalize: "off" };
  return type === "lines" ? make("textarea", { ...common, rows: 3 }) : make("input", { ...common, type: type ?? "text" });
}
