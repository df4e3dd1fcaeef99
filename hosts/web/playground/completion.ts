// Offers the keys and the values that the schema allows where the cursor is.
import type { Completion, CompletionContext, CompletionResult, CompletionSource } from "@codemirror/autocomplete";

export interface Schema {
  $ref?: string;
  definitions?: Record<string, Schema>;
  description?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
  allOf?: Schema[];
  oneOf?: Schema[];
  enum?: unknown[];
}

/** A line's indentation with its dashes, and its key if it has one. */
const LINE = /^([\s-]*)(?:([^#:]+):)?/;

/** Every schema that a value, or an item of it, may have to fit. */
function branches(root: Schema, schema: Schema | boolean | undefined, seen = new Set<Schema>()): Schema[] {
  if (typeof schema !== "object" || seen.has(schema)) return [];
  seen.add(schema);
  const target = root.definitions?.[schema.$ref?.split("/").pop() ?? ""];
  const inner = [target, schema.items, schema.anyOf, schema.allOf, schema.oneOf].flat();
  return [schema, ...inner.flatMap((one) => branches(root, one, seen))];
}

function at(root: Schema, path: string[]): Schema[] {
  const down = (schemas: Schema[], key: string): Schema[] => (
    schemas.flatMap((schema) => branches(root, schema.properties?.[key] ?? schema.additionalProperties)));
  return path.reduce(down, [root]);
}

/** The words that a key takes, if it takes only some. */
export function choices(root: Schema, path: string[]): string[] {
  return [...new Set(at(root, path).flatMap((schema) => schema.enum ?? []).map(String))];
}

/** The keys above a line, found by indentation, as a spec that is being typed is seldom valid YAML. */
function parents({ state, pos }: CompletionContext, lead: string): string[] {
  const path: string[] = [];
  let indent = lead.length;
  for (let number = state.doc.lineAt(pos).number - 1; number > 0; number--) {
    const [, own = "", key] = LINE.exec(state.doc.line(number).text) ?? [];
    if (key && own.length < indent) {
      path.unshift(key.trim());
      indent = own.length;
    }
  }
  return path;
}

export function completion(root: Schema): CompletionSource {
  return (context): CompletionResult | null => {
    const word = context.matchBefore(/[\w-]*/);
    if (!word || (!word.text && !context.explicit)) return null;
    const before = context.state.sliceDoc(context.state.doc.lineAt(context.pos).from, word.from);
    // As in `  - figure: {depth: 2, view: `, with either key left out.
    const [isPlace, lead, outer, key] = /^([\s-]*)(?:(?:(\w+): *)?\{(?:[^{}]*, *)?)?(?:(\w+): +\[?)?$/.exec(before) ?? [];
    if (isPlace === undefined) return null;
    const path = [...parents(context, lead), ...(outer ? [outer] : [])];
    const keys = (): Completion[] => Object.entries<Schema>(Object.assign({}, ...at(root, path).map((schema) => schema.properties)))
      .map(([label, { description }]) => ({ label, apply: `${label}: `, info: description }));
    const options = key ? choices(root, [...path, key]).map((label) => ({ label })) : keys();
    // A word that is whole needs no offer, which would take the Enter that follows it.
    return key && options.some(({ label }) => label === word.text) ? null : { from: word.from, options };
  };
}
