// What the user works on, and where the browser keeps it.

export interface Draft {
  text: string;
  /** The name of the file that it was read from. */
  file?: string;
  /** The text of the files that were opened with it, for its `use` and `graph`. */
  files?: Record<string, string>;
  /** What the fields change: parameters, the named figure, settings, and the options of the tabs. */
  params: Record<string, string>;
  figure?: string;
  set: Record<string, string>;
  options?: Record<string, string>;
}

export interface Kept {
  key: string;
  draft: Draft;
  /** When it was last changed, in milliseconds. */
  time: number;
}

const PREFIX = "gamegraph:draft:";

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

/**
 * Stores a draft in place of its `last` version. If another tab has changed or deleted that, each keeps its own.
 * It gives nothing if the browser refuses.
 */
export function keep(draft: Draft, last?: Kept): Kept | undefined {
  const isSame = (kept: Kept): boolean => JSON.stringify(kept.draft) === JSON.stringify(draft);
  const own = last && read(last.key)?.time === last.time ? last : undefined;
  const same = (own ? [own] : allKept()).find(isSame);
  if (same) return same;
  const kept = { key: own?.key ?? `${PREFIX}${Date.now()}-${Math.random()}`, draft: structuredClone(draft), time: Date.now() };
  return attempt(() => {
    localStorage[kept.key] = JSON.stringify(kept);
    return kept;
  });
}
