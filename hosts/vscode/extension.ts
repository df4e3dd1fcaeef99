// Puts figures into the Markdown preview, and into a preview beside a spec.
import { basename, dirname, resolve } from "node:path";
import type MarkdownIt from "markdown-it";
import { commands, type ExtensionContext, type TextDocument, Uri, ViewColumn, type WebviewPanel, window, workspace } from "vscode";
import { onFences } from "../npm/fences";
import type { Request } from "../web/gamegraph";
import { Previews } from "./previews";
import type { Call } from "./worker";

/** In MiB. A preview is for games that can be drawn. */
const MAX_MEMORY = 256;

function call(path: string, request: Request): Call {
  const timeout = workspace.getConfiguration("gamegraph").get<number>("timeout");
  const unsaved = workspace.textDocuments.filter((document) => document.isDirty);
  return {
    request: { ...request, limits: { timeout, maxMemory: MAX_MEMORY } },
    folder: dirname(path),
    unsaved: Object.fromEntries(unsaved.map((document) => [resolve(document.uri.fsPath), document.getText()])),
  };
}

export function activate(context: ExtensionContext): { extendMarkdownIt(md: MarkdownIt): MarkdownIt } {
  const panels = new Map<TextDocument, WebviewPanel>();
  const previews = new Previews(() => {
    void commands.executeCommand("markdown.preview.refresh");
    panels.forEach(showSpec);
  });

  function showSpec({ webview }: WebviewPanel, { uri, version }: TextDocument): void {
    const path = uri.fsPath;
    // The number only makes each version a new request.
    const body = previews.show(path, 0, call(path, { command: { embed: { number: version } }, spec: { file: basename(path) } }));
    const sheet = webview.asWebviewUri(Uri.joinPath(context.extensionUri, "preview.css"));
    const policy = `default-src 'none'; style-src 'unsafe-inline' ${webview.cspSource}`;
    webview.html = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}"><link rel="stylesheet" href="${sheet}">${body}`;
  }

  function openPreview(): void {
    const document = window.activeTextEditor?.document;
    if (!document) return;
    if (panels.has(document)) return panels.get(document)?.reveal(undefined, true);
    const title = `gamegraph: ${basename(document.uri.fsPath)}`;
    const panel = window.createWebviewPanel("gamegraph", title, { viewColumn: ViewColumn.Beside, preserveFocus: true });
    panels.set(document, panel);
    panel.onDidDispose(() => panels.delete(document));
    showSpec(panel, document);
  }

  const watcher = workspace.createFileSystemWatcher("**");
  context.subscriptions.push(
    previews,
    watcher,
    ...[watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete].map((event) => event((uri) => previews.changed(uri.fsPath))),
    commands.registerCommand("gamegraph.preview", openPreview),
    workspace.onDidCloseTextDocument((document) => {
      panels.get(document)?.dispose();
      previews.close(document.uri.fsPath);
    }),
    workspace.onDidChangeTextDocument(({ document }) => {
      previews.changed(document.uri.fsPath);
      const panel = panels.get(document);
      if (panel) showSpec(panel, document);
    }),
  );

  return {
    extendMarkdownIt(md): MarkdownIt {
      onFences<{ currentDocument?: Uri }>(md, ({ text, number, line }, { currentDocument }) => {
        const path = currentDocument?.fsPath ?? "";
        const markdown = { text, file: basename(path), each: { number } };
        const html = previews.show(`${path}#${number}`, line, call(path, { command: { markdown } }));
        // The preview scrolls with the editor by these attributes.
        return html && `<div class="code-line" data-line="${line}">${html}</div>`;
      });
      return md;
    },
  };
}
