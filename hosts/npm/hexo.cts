// The plugin for Hexo. It runs before the Markdown is rendered, and so serves every renderer.
import { GamegraphError } from "../web/gamegraph";
import { draw, type Options } from "./draw";

interface Post {
  content: string;
  full_source?: string;
}

interface Hexo {
  log: { warn(format: string, text: string): void };
  extend: { filter: { register(type: string, filter: (post: Post) => void, priority: number): void } };
}

/** Hexo's own filter for fenced code has 10. */
const PRIORITY = 9;

function gamegraph(hexo: Hexo, options: Options = {}): void {
  hexo.extend.filter.register("before_post_render", (post) => {
    if (!/gamegraph/i.test(post.content)) return;
    const { pieces, errors, warnings } = draw(post.content, post.full_source, 0, options);
    warnings.forEach((warning) => hexo.log.warn("%s", warning.text));
    // Hexo would keep a page with the message in it, and the next build would pass.
    if (errors.length > 0) throw new GamegraphError(errors);
    // Hexo keeps what is in this tag from both the templates and the renderer.
    const kept = (html: string): string => `<hexoPostRenderCodeBlock>${html}</hexoPostRenderCodeBlock>`;
    post.content = pieces.map(({ text, isFigure }) => (isFigure ? kept(text) : text)).join("");
  }, PRIORITY);
}

export = gamegraph;
