// Starts the playground, and says what each button does.
import { compile, load } from "../gamegraph";
import { Controls } from "./controls";
import { byId, make } from "./dom";
import { Desk, type Draft, type Kept, draftOf } from "./draft";
import { Editor } from "./editor";
import { copy, download, png } from "./export";
import { browse } from "./gallery";
import { isLink, linkTo, readLink } from "./link";
import { Results } from "./results";
import { Runner, tell } from "./runner";
import { language, recipes, say, setLanguage, starter, type Word } from "./words";

/** How long a word of success stays, in milliseconds. */
const NOTICE_TIME = 2500;

const module = await compile();
// On the page's own thread it only lists the catalogue and gives the schema.
const library = await load(module);
const schema = library.schema();
const desk = new Desk(draftOf(starter()));
let isKept = true;
const editor = new Editor(byId("editor"), schema, (text) => {
  isKept = desk.write(text);
  byId("unsaved").hidden = isKept;
  refresh();
});
const controls = new Controls(schema, () => {
  desk.save();
  refresh();
});
const results = new Results(refresh);
const runner = new Runner(module, editor, controls, results);

function refresh(): Promise<void> {
  return runner.run(desk.draft);
}

function show(): void {
  document.documentElement.lang = language() === "zh" ? "zh-Hans" : "en";
  document.querySelectorAll<HTMLElement>("[data-word]").forEach((element) => (element.textContent = say(element.dataset.word as Word)));
  byId("format").ariaLabel = say("format");
  byId("recipes").replaceChildren(...recipes().flatMap(({ purpose, yaml }) => [make("dt", {}, purpose), make("dd", {}, yaml)]));
  editor.open(desk.draft.text, say("rules"));
  controls.clear();
  refresh();
}

function open(draft: Draft, kept?: Kept): void {
  if (!isKept && !confirm(say("reallyLeave"))) return;
  isKept = byId("unsaved").hidden = true;
  desk.open(draft, kept);
  results.clear();
  show();
}

function notify(text: string): void {
  tell(text);
  setTimeout(() => byId("status").textContent === text && tell(""), NOTICE_TIME);
}

/** The link then leaves the address, so that a reload shows the changes to it. */
async function followLink(): Promise<void> {
  const { hash } = location;
  if (!isLink(hash)) return;
  history.replaceState(null, "", location.pathname + location.search);
  await readLink(hash).then(open, () => alert(say("badLink")));
}

async function openFile(file: File | undefined): Promise<void> {
  if (!file) return;
  const decode = (bytes: ArrayBuffer): string => new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  await file.arrayBuffer().then(decode).then((text) => open(draftOf(text, file.name)), () => alert(say("badFile", file.name)));
}

function chosenFormat(): "png" | "svg" | "tikz" | "dot" | "html" {
  return byId<HTMLSelectElement>("format").value as ReturnType<typeof chosenFormat>;
}

async function figureFile(): Promise<Blob> {
  const format = chosenFormat();
  return format === "png" ? png(await runner.write(desk.draft, "svg")) : new Blob([await runner.write(desk.draft, format)], { type: "text/plain" });
}

/** Does what a button is for, and says so if it could not be done. */
function onClick(id: string, act: () => unknown): void {
  byId(id).onclick = async (): Promise<void> => {
    try {
      await act();
    } catch (error) {
      tell(say("failed", error instanceof Error ? error.message : String(error)));
    }
  };
}

onClick("new", () => open(draftOf(starter())));
onClick("browse", () => browse(library.games({ lang: language() }), open));
onClick("open", () => byId("file").click());
onClick("stop", () => runner.stop());
onClick("again", refresh);
onClick("lang", () => {
  const isStarter = desk.draft.text === starter();
  setLanguage(language() === "zh" ? "en" : "zh");
  if (isStarter) desk.open(draftOf(starter()));
  show();
});
onClick("share", async () => {
  const link = linkTo(desk.draft);
  try {
    await copy("text/plain", link.then((url) => new Blob([url], { type: "text/plain" })));
    notify(say("linkCopied"));
  } catch {
    // A page that is not served over HTTPS has no clipboard.
    prompt(say("share"), await link);
  }
});
onClick("download", async () => {
  const file = await figureFile();
  download(new Blob([file], { type: "application/octet-stream" }), `${runner.name}.${chosenFormat()}`);
});
onClick("copy", async () => {
  await copy(chosenFormat() === "png" ? "image/png" : "text/plain", figureFile());
  notify(say("copied"));
});

const picker = byId<HTMLInputElement>("file");
picker.onchange = (): Promise<void> => openFile(picker.files?.[0]).then(() => void (picker.value = ""));
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  event.stopPropagation();
  openFile(event.dataTransfer.files[0]);
}, { capture: true });
addEventListener("beforeunload", (event) => isKept || event.preventDefault());
addEventListener("hashchange", followLink);

tell("");
show();
await followLink();
