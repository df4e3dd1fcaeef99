// The draft that one tab shows. Each that it opens is an entry of its history, so Back returns to the one before.
import { type Draft, type Kept, allKept, attempt, forget, keep } from "./draft";
import { isLink } from "./link";

/** In the session's storage: what the tab shows now, and after this prefix, what each entry of its history does. */
const TAB = "gamegraph:tab";

/** A change starts another draft if it leaves less than this share of a text of more than this many characters. */
const LEAST_LEFT = 0.5;
const SHORTEST_GAME = 40;

interface Entry {
  draft: Draft;
  kept?: Kept;
  /** It is the starter or a game of the gallery as it was opened, and so needs no keeping. */
  isUntouched?: boolean;
}

export class Desk {
  private entry: Entry;
  /** False if the draft would be lost with the tab. */
  isSafe = true;

  constructor(starter: Draft) {
    const [latest] = allKept();
    this.entry = latest ? { draft: structuredClone(latest.draft), kept: latest } : { draft: starter, isUntouched: true };
  }

  get draft(): Draft {
    return this.entry.draft;
  }

  get isUntouched(): boolean {
    return this.entry.isUntouched ?? false;
  }

  /** Goes on with what this entry of the history showed, or else with what the tab did. */
  resume(): void {
    const stored = (key: string): Entry | undefined => attempt(() => JSON.parse(sessionStorage[key]));
    this.show(stored(`${TAB}${history.state}`) ?? stored(TAB) ?? this.entry);
  }

  /** Shows another draft in this entry of the history. */
  show(entry: Entry): void {
    this.entry = structuredClone(entry);
    if (history.state === null) history.replaceState(Math.random(), "");
    this.save();
  }

  /** The same in a new entry. */
  open(entry: Entry): void {
    this.save();
    history.pushState(null, "", location.pathname + location.search);
    this.show(entry);
  }

  /** After a change to the draft, which has `left` this share of its text. */
  change(text = this.draft.text, left = 1): void {
    // To replace most of a game at one stroke is to start another, and the last one stays as it was.
    const isAnother = left === 0 || (left < LEAST_LEFT && this.draft.text.length > SHORTEST_GAME);
    // A link stays in the address for as long as it is what the page shows.
    if (isLink(location.hash) || (isAnother && this.draft.text.trim() !== "")) this.open(this.entry);
    if (isAnother) this.entry.kept = undefined;
    if (left === 0) this.draft.file = undefined;
    this.draft.text = text;
    this.entry.isUntouched = false;
    this.save();
  }

  forget(kept: Kept): void {
    forget(kept);
    this.entry.isUntouched ||= kept.key === this.entry.kept?.key;
    this.save();
  }

  private save(): void {
    const { entry } = this;
    const needsKeeping = !entry.isUntouched && entry.draft.text.trim() !== "";
    const kept = needsKeeping ? keep(entry.draft, entry.kept) : undefined;
    entry.kept = kept ?? entry.kept;
    this.isSafe = !needsKeeping || kept !== undefined;
    [TAB, `${TAB}${history.state}`].forEach((key) => attempt(() => (sessionStorage[key] = JSON.stringify(entry))));
  }

  /** Keeps the draft once more, as another tab may have written over it. */
  leave(): void {
    const { draft, kept, isUntouched } = this.entry;
    if (kept && !isUntouched && draft.text.trim()) keep(draft, kept);
  }
}
