// The dialog that lists the user's drafts and the catalogue.
import type { Game } from "../gamegraph";
import { byId, make } from "./dom";
import { type Draft, type Kept, allKept, draftOf } from "./draft";
import { language, say } from "./words";

/** The characters of a draft that its card shows, from each end. */
const PREVIEW = 70;

function ends(text: string): string {
  const letters = [...text];
  return letters.length <= 2 * PREVIEW ? text : [...letters.slice(0, PREVIEW), " … ", ...letters.slice(-PREVIEW)].join("");
}

export function browse(games: Game[], open: (draft: Draft, kept?: Kept) => void, forget: (kept: Kept) => void): void {
  const dialog = byId<HTMLDialogElement>("gallery");
  const filter = byId<HTMLInputElement>("filter");

  const card = (title: string, detail: string, choose: () => void): HTMLElement => make("button", {
    className: "card",
    onclick: () => {
      dialog.close();
      choose();
    },
  }, make("strong", {}, title), make("small", {}, detail));

  const draftItem = (kept: Kept): HTMLElement => {
    const lines = kept.draft.text.split("\n").filter((line) => !line.startsWith("#"));
    const when = new Date(kept.time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "medium" });
    const [, name] = /^name: *(.+)/m.exec(kept.draft.text) ?? [];
    const item = make("li", {}, card(name ? `${name} · ${when}` : when, ends(lines.join(" ")), () => open(kept.draft, kept)));
    const remove = (): void => {
      if (!confirm(say("reallyDelete"))) return;
      forget(kept);
      item.remove();
      filter.focus();
    };
    item.append(make("button", { onclick: remove }, say("delete")));
    return item;
  };

  const gameItem = ({ id, name, about, text }: Game): HTMLElement => {
    const button = card(name, about ?? "", () => open(draftOf(text, `${id}.yaml`)));
    button.prepend(make("img", { loading: "lazy", src: `gallery/${id}.svg`, alt: "" }));
    return make("li", { title: id }, button);
  };

  const shelf = (title: string, items: HTMLElement[]): HTMLElement => make("section", {}, make("h2", {}, title), make("ul", {}, ...items));
  // The simplest games come first.
  const families = [...new Set(["one-heap", "heaps", ...games.map(({ family }) => family)])];
  byId("shelves").replaceChildren(
    shelf(say("drafts"), allKept().map(draftItem)),
    ...families.map((own) => games.filter(({ family }) => family === own)).map((own) => shelf(own[0].heading, own.map(gameItem))),
  );

  Object.assign(filter, { value: "", placeholder: say("search"), ariaLabel: say("search") });
  filter.oninput = (): void => dialog.querySelectorAll("li").forEach((item) => {
    item.hidden = !`${item.title} ${item.textContent}`.toLowerCase().includes(filter.value.trim().toLowerCase());
  });
  dialog.onsubmit = (event): void => {
    event.preventDefault();
    dialog.querySelector<HTMLElement>("li:not([hidden]) .card")?.click();
  };
  byId("close").onclick = (): void => dialog.close();
  dialog.showModal();
}
