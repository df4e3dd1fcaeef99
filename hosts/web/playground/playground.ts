// Puts the parts of the playground together, and says what each button does.
import type { Gamegraph } from "../gamegraph";
import { Answerer } from "./answer";
import { Controls } from "./controls";
import { Desk } from "./desk";
import { byId, make } from "./dom";
import { type Draft, type Kept, draftOf } from "./draft";
import { Editor } from "./editor";
import { Stopped } from "./engine";
import { FORMATS, FORMATS_OF, type Format, copy, download, filesOf, zipped } from "./export";
import { readFiles } from "./files";
import { browse } from "./gallery";
import { isLink, linkTo, readLink } from "./link";
import { Results } from "./results";
import { Runner } from "./runner";
import { type Word, language, recipes, say, setLanguage, starter } from "./words";

function showWords(): void {
  document.documentElement.lang = language() === "zh" ? "zh-Hans" : "en";
  document.querySelectorAll<HTMLElement>("[data-word]").forEach((element) => (element.textContent = say(element.dataset.word as Word)));
  document.querySelectorAll<HTMLElement>("[data-name]").forEach((element) => (element.title = element.ariaLabel = say(element.dataset.name as Word)));
  byId("recipes").replaceChildren(...recipes().flatMap(({ purpose, yaml }) => [make("dt", {}, purpose), make("dd", {}, yaml)]));
}

/** On the page's own thread, the `library` only lists the catalogue and gives the schema. */
export async function start(module: WebAssembly.Module, library: Gamegraph): Promise<void> {
  const schema = library.schema();
  const desk = new Desk(draftOf(starter()));
  const editor = new Editor(byId("editor"), schema, change);
  const controls = new Controls(schema, () => desk.draft, change);
  const results = new Results(() => {
    results.clearReports();
    refresh();
  });
  const runner = new Runner(module);
  const answerer = new Answerer(editor, controls, results);
  const formats = byId<HTMLSelectElement>("format");
  const chosenFormats = new Map<string, string>();
  formats.onchange = (): void => void chosenFormats.set(results.tab, formats.value);

  function refresh(): void {
    const { tab } = results;
    byId("unsaved").hidden = desk.isSafe;
    controls.layOut(tab);
    formats.replaceChildren(...FORMATS_OF[tab].map((own) => new Option(FORMATS[own].title, own, false, own === chosenFormats.get(tab))));
    runner.refresh((ask) => answerer.answer(desk.draft, ask));
  }

  function change(text?: string, left?: number): void {
    desk.change(text, left);
    refresh();
  }

  /** Shows the draft that has come onto the desk. */
  function show(): void {
    editor.open(desk.draft.text);
    controls.clear();
    results.clear();
    refresh();
  }

  function open(draft: Draft | undefined, kept?: Kept, isUntouched = false): void {
    if (!draft || (!desk.isSafe && !confirm(say("reallyLeave")))) return;
    desk.open({ draft, kept, isUntouched });
    show();
  }

  /** Shows the link in the address, or else what this entry of the history had. */
  async function followAddress(): Promise<void> {
    const { hash } = location;
    const linked = isLink(hash) ? await readLink(hash).catch(() => alert(say("badLink"))) : undefined;
    if (hash !== location.hash) return;
    if (!linked && hash) history.replaceState(history.state, "", location.pathname + location.search);
    if (linked) desk.show({ draft: linked });
    else desk.resume();
    show();
  }

  /** Does what a button is for, and says so if it could not be done. */
  function onClick(id: string, act: () => unknown): void {
    byId(id).onclick = async (): Promise<void> => {
      try {
        await act();
      } catch (error) {
        if (!(error instanceof Stopped)) runner.notify(say("failed", error instanceof Error ? error.message : String(error)), true);
      }
    };
  }

  /** The files of the open tab with their names: all of them, or just the one that is shown. */
  async function files(areAll: boolean): Promise<[name: string, file: Blob][]> {
    const [{ tab, picture }, format] = [results, formats.value as Format];
    const all = await runner.fetch((ask) => filesOf(tab, desk.draft, format, ask));
    const name = (index: number): string => [answerer.name.replace(/[/\\]/g, "-"), ...(all.length > 1 ? [index + 1] : []), FORMATS[format].extension].join(".");
    const wanted = areAll ? [...all.keys()] : [Math.min(picture.frame, all.length - 1)];
    return Promise.all(wanted.map(async (index) => [name(index), await all[index]()]));
  }

  onClick("new", () => open(draftOf(starter()), undefined, true));
  onClick("browse", () => {
    const choose = (draft: Draft, kept?: Kept): void => {
      open(draft, kept, !kept);
      if (!kept) results.reveal();
    };
    desk.leave();
    browse(library.games({ lang: language() }), choose, (kept) => desk.forget(kept));
  });
  onClick("open", () => byId("file").click());
  onClick("stop", () => {
    if (document.body.ariaBusy === "true") results.clearReports();
    runner.stop();
  });
  onClick("again", refresh);
  onClick("lang", () => {
    const ours = (): string[] => [starter(), ...library.games({ lang: language() }).map(({ text }) => text)];
    // The starter and the games of the gallery have their own text in each language.
    const index = desk.isUntouched ? ours().indexOf(desk.draft.text) : -1;
    setLanguage(language() === "zh" ? "en" : "zh");
    showWords();
    if (index >= 0) {
      desk.show({ draft: { ...desk.draft, text: ours()[index] }, isUntouched: true });
      editor.open(desk.draft.text);
    }
    controls.clear();
    refresh();
  });
  onClick("share", async () => {
    const link = linkTo(desk.draft);
    const text = link.then((url) => new Blob([url], { type: "text/plain" }));
    await copy("text/plain", text).then(() => runner.notify(say("linkCopied")), async () => prompt(say("share"), await link));
  });
  onClick("download", async () => (await files(false)).forEach(([name, file]) => download(file, name)));
  onClick("download-all", async () => download(await zipped(await files(true)), `${answerer.name}.zip`));
  onClick("copy", async () => {
    await copy(formats.value === "png" ? "image/png" : "text/plain", files(false).then(([[, file]]) => file));
    runner.notify(say("copied"));
  });

  const picker = byId<HTMLInputElement>("file");
  picker.onchange = async (): Promise<void> => {
    open(await readFiles([...picker.files ?? []]));
    picker.value = "";
  };
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", async (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    open(await readFiles([...event.dataTransfer.files]));
  }, { capture: true });
  addEventListener("beforeunload", (event) => desk.isSafe || event.preventDefault());
  addEventListener("pagehide", () => desk.leave());
  addEventListener("popstate", () => {
    desk.leave();
    followAddress();
  });

  showWords();
  await followAddress();
}
