// What the user works on, and where the browser keeps it.

export interface Draft {
  text: string;
  /** The name of the file that it was read from. */
  file?: string;
  /** What the controls change: parameters, the named figure, and settings. */
  params: Record<string, string>;
  figure?: string;
  set: Record<string, string>;
}

export interface Kept {
  key: string;
  draft: Draft;
  /** When it was last changed, in milliseconds. */
  time: number;
}

const PREFIX = "gamegraph:draft:";
/** What this tab shows, changed or not. */
const TAB = "gamegraph:tab";

export function draftOf(text: string, file?: string): Draft {
  return { text, file, params: {}, set: {} };
}

/** A browser may refuse storage, or have no room left in it. */
export function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Every draft that was ever changed here, the latest first. */
export function allKept(): Kept[] {
  const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];
  return keys.flatMap((key) => read(key) ?? []).sort((a, b) => b.time - a.time);
}

function read(key: string): Kept | undefined {
  return attempt(() => JSON.parse(localStorage[key]) as Kept);
}

export function forget({ key }: Kept): void {
  attempt(() => localStorage.removeItem(key));
}

/** One draft in one tab. It is stored once its text is changed, under a key of its own, so nothing replaces it. */
export class Desk {
  draft: Draft;
  private kept?: Kept;

  constructor(starter: Draft) {
    const own = attempt(() => JSON.parse(sessionStorage[TAB]) as { draft: Draft; kept?: Kept });
    this.kept = own ? own.kept : allKept()[0];
    this.draft = own?.draft ?? structuredClone(this.kept?.draft) ?? starter;
  }

  open(draft: Draft, kept?: Kept): void {
    this.draft = structuredClone(draft);
    this.kept = kept;
    this.save();
  }

  /** False if the browser would not keep it. */
  write(text: string): boolean {
    this.draft.text = text;
    // Another tab may have gone on with the same draft, and then each keeps its own.
    const key = this.kept && read(this.kept.key)?.time === this.kept.time ? this.kept.key : `${PREFIX}${Date.now()}-${Math.random()}`;
    const kept = { key, draft: structuredClone(this.draft), time: Date.now() };
    const isStored = attempt(() => (localStorage[key] = JSON.stringify(kept))) !== undefined;
    if (isStored) this.kept = kept;
    this.save();
    return isStored;
  }

  save(): void {
    attempt(() => (sessionStorage[TAB] = JSON.stringify({ draft: this.draft, kept: this.kept })));
  }
}
