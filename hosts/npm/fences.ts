// Finds our fences for markdown-it, and puts what came of them into HTML.
import type MarkdownIt from "markdown-it";
import type { Page } from "./draw";

export type { MarkdownIt };

export interface Fence {
  /** The block as Markdown. */
  text: string;
  /** How many the page has before it. */
  number: number;
  /** The first of its lines, from 0. */
  line: number;
}

/** Has each fence that names gamegraph rendered by `render`. One for which that gives nothing stays as code. */
export function onFences<Env>(md: MarkdownIt, render: (fence: Fence, env: Env) => string | undefined): void {
  // Other plugins take the attributes off a fence as soon as it is parsed.
  md.core.ruler.after("block", "gamegraph", ({ tokens }) => {
    tokens.filter((token) => token.type === "fence" && /gamegraph/i.test(token.info)).forEach((token, number) => {
      const { markup, info, content, map } = token;
      // It needs no closing fence, and while it is being typed it has none.
      const gamegraph: Fence = { text: `${markup}${info}\n${content}`, number, line: map?.[0] ?? 0 };
      token.meta = { ...token.meta, gamegraph };
    });
  });
  const asCode = md.renderer.rules.fence!;
  md.renderer.rules.fence = (tokens, index, options, env, renderer): string => {
    const fence: Fence | undefined = tokens[index].meta?.gamegraph;
    return (fence && render(fence, env ?? {})) ?? asCode(tokens, index, options, env, renderer);
  };
}

/** Vue would act on a pair of braces. */
export function messageHtml(text: string, kind: "error" | "warning"): string {
  const escaped = text.replace(/[&<>{]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<pre class="gamegraph-${kind}" style="overflow-x:auto;border-left:4px solid ${kind === "error" ? "#d33" : "#d90"};padding-left:1em">${escaped}</pre>`;
}

/** The figures of a block, or else its errors. It is nothing if the fence was not ours after all. */
export function blockHtml({ pieces, errors }: Page): string | undefined {
  if (errors.length > 0) return errors.map((error) => messageHtml(error.text, "error")).join("");
  return pieces.find((piece) => piece.isFigure)?.text;
}
