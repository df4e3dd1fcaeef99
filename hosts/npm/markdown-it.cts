// The plugin for markdown-it, and so for VitePress.
import { GamegraphError } from "../web/gamegraph";
import { draw, type Options } from "./draw";
import { blockHtml, type MarkdownIt, onFences } from "./fences";

/** A mistake is printed, and shown in place of its figure. With `throwOnError` it is thrown. */
function gamegraph(md: MarkdownIt, options: Options & { throwOnError?: boolean } = {}): void {
  onFences<{ path?: string; realPath?: string }>(md, ({ text, number }, env) => {
    const page = draw(text, env.realPath ?? env.path, number, options);
    page.warnings.forEach((warning) => console.warn(warning.text));
    if (page.errors.length > 0 && options.throwOnError) throw new GamegraphError(page.errors);
    page.errors.forEach((error) => console.error(error.text));
    return blockHtml(page);
  });
}

export = gamegraph;
