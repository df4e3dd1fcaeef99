// The editor of the rules, with each message marked where it is.
import { autocompletion } from "@codemirror/autocomplete";
import { indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { type IndentContext, indentService, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { type ChangeSet, EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { Message } from "../gamegraph";
import { type Schema, completion } from "./completion";
import type { Place } from "./report";

/** The line after a key that has no value yet is indented under it. */
function afterKey(context: IndentContext, position: number): number | undefined {
  const [, lead] = /^([\s-]*)[^#]*:\s*$/.exec(context.lineAt(position, -1).text) ?? [];
  return lead === undefined || context.simulatedBreak === null ? undefined : lead.length + context.unit;
}

/** The share of the old text that a change leaves, which is 0 if there was none. */
function leftOf(changes: ChangeSet): number {
  let left = 0;
  changes.iterGaps((_from, _to, length) => (left += length));
  return left / (changes.length || 1);
}

export class Editor {
  private readonly view: EditorView;

  constructor(parent: Element, private readonly schema: Schema, private readonly onChange: (text: string, left: number) => void) {
    this.view = new EditorView({ parent });
  }

  /** Starts on another text, with nothing to undo. */
  open(doc: string): void {
    const extensions = [
      basicSetup,
      yaml(),
      syntaxHighlighting(classHighlighter),
      indentService.of(afterKey),
      keymap.of([indentWithTab]),
      // Someone who is only passing through with Tab must not indent the rules.
      EditorView.domEventHandlers({
        focus: (_, view) => view.setTabFocusMode(view.contentDOM.matches(":not(:hover)")),
        beforeinput: (_, view) => view.setTabFocusMode(false),
      }),
      autocompletion({ override: [completion(this.schema)], icons: false }),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-labelledby": "rules-name" }),
      EditorView.updateListener.of(({ docChanged, state, changes }) => docChanged && this.onChange(state.doc.toString(), leftOf(changes))),
    ];
    this.view.setState(EditorState.create({ doc, extensions }));
  }

  mark(messages: Message[]): void {
    const marks = messages.flatMap(({ place, severity, cause, hints }): Diagnostic[] => (place ? [{
      ...this.range(place),
      severity: ({ note: "info", warning: "warning", error: "error", limit: "error" } as const)[severity],
      message: [cause, ...hints].join("\n"),
    }] : []));
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  goTo(place: Place): void {
    this.view.dispatch({ selection: { anchor: this.range(place).from }, scrollIntoView: true });
    this.view.focus();
  }

  /** The part of a place that is on its first line, in UTF-16 as the editor counts. */
  private range({ line, column, bytes }: Place): { from: number; to: number } {
    const { doc } = this.view.state;
    const { from, text } = doc.line(Math.min(line, doc.lines));
    const start = [...text].slice(0, column - 1).join("").length;
    const { read } = new TextEncoder().encodeInto(text.slice(start), new Uint8Array(bytes));
    return { from: from + start, to: from + start + read };
  }
}
