import { valueAt } from "../shapes/fields.ts";

/** A place in a list. `at` is the creation time; `sequence` orders what was made at the same time. */
export interface Entry<T> {
  readonly at: number;
  readonly sequence: number;
  value: T;
}

/** Both ends are included. */
export interface Range {
  from: number;
  to: number;
}

export interface Query<T> {
  limit: number;
  created?: Range;
  olderThan?: Entry<unknown>;
  newerThan?: Entry<unknown>;
  /** For each path, the values that it may hold. */
  equal?: Record<string, readonly string[]>;
  within?: Record<string, Range>;
  accept?: (value: T) => boolean;
}

export interface Page<T> {
  entries: Entry<T>[];
  hasMore: boolean;
}

type Position = Pick<Entry<unknown>, "at" | "sequence">;

const REMEMBERED_RANGES = 64;

/**
 * The objects of one type, oldest first. The index of a path is built by the first query that filters on it and
 * kept current from then on, so a page costs a binary search and its own length.
 */
export class Collection<T extends object> {
  readonly entries: Entry<T>[] = [];
  private readonly indexes = new Map<string, Map<string, Entry<T>[]>>();
  private readonly rangeIndexes = new Map<string, Entry<Entry<T>>[]>();
  private readonly ranges = new Map<string, Entry<T>[]>();

  add(entry: Entry<T>): void {
    insert(this.entries, entry);
    this.index(entry, insert);
  }

  remove(entry: Entry<T>): void {
    extract(this.entries, entry);
    this.index(entry, extract);
  }

  replace(entry: Entry<T>, value: T): void {
    const changed = (path: string): boolean => valueAt(entry.value, path) !== valueAt(value, path);
    const paths = new Set([...this.indexes.keys(), ...this.rangeIndexes.keys()].filter(changed));
    this.index(entry, extract, paths);
    entry.value = value;
    this.index(entry, insert, paths);
  }

  /** The entries by the value that they hold at a path. */
  by(path: string): ReadonlyMap<string, Entry<T>[]> {
    let index = this.indexes.get(path);
    if (!index) {
      index = new Map();
      for (const entry of this.entries) bucket(index, String(valueAt(entry.value, path))).push(entry);
      this.indexes.set(path, index);
    }
    return index;
  }

  /** Newest first, as Stripe lists. */
  page(query: Query<T>): Page<T> {
    const equal = Object.entries(query.equal ?? {});
    const within = Object.entries(query.within ?? {});
    const matches = (value: T): boolean =>
      equal.every(([path, allowed]) => allowed.includes(String(valueAt(value, path)))) &&
      within.every(([path, range]) => contains(range, valueAt(value, path))) &&
      (query.accept?.(value) ?? true);

    const size = (runs: Entry<T>[][]): number => runs.reduce((sum, run) => sum + run.length, 0);
    const narrowest = [
      ...equal.map(([path, allowed]) => [...new Set(allowed)].map((value) => this.by(path).get(value) ?? [])),
      ...within.map(([path, range]) => [this.between(path, range)]),
    ].reduce((best, runs) => (size(runs) < size(best) ? runs : best), [this.entries]);

    const found = narrowest.flatMap((run) => walk(run, query, matches)).sort((left, right) => compare(right, left));
    const entries = query.newerThan ? found.slice(-query.limit) : found.slice(0, query.limit);
    return { entries, hasMore: found.length > query.limit };
  }

  private between(path: string, range: Range): Entry<T>[] {
    const key = `${path} ${range.from} ${range.to}`;
    const remembered = this.ranges.get(key);
    if (remembered) return remembered;

    const index = this.rangeIndexes.get(path) ?? this.entries.map((entry) => ranked(entry, path)).sort(compare);
    this.rangeIndexes.set(path, index);
    const entries = index.slice(...bounds(index, range)).map(({ value }) => value);
    if (this.ranges.size >= REMEMBERED_RANGES) this.ranges.clear();
    this.ranges.set(key, entries.sort(compare));
    return entries;
  }

  private index(entry: Entry<T>, apply: typeof insert, only?: Set<string>): void {
    for (const [path, index] of this.indexes) {
      if (only?.has(path) ?? true) apply(bucket(index, String(valueAt(entry.value, path))), entry);
    }
    for (const [path, index] of this.rangeIndexes) {
      if (only && !only.has(path)) continue;
      apply(index, ranked(entry, path));
      this.ranges.clear();
    }
  }
}

/** One more match than the limit, nearest the cursor first: the extra one says that there are more. */
function walk<T>(run: Entry<T>[], query: Query<T>, matches: (value: T) => boolean): Entry<T>[] {
  const { created, olderThan, newerThan, limit } = query;
  let [start, end] = created ? bounds(run, created) : [0, run.length];
  if (olderThan) end = Math.min(end, search(run, olderThan));
  if (newerThan) start = Math.max(start, search(run, { at: newerThan.at, sequence: newerThan.sequence + 1 }));

  const found: Entry<T>[] = [];
  for (let step = 0; step < end - start && found.length <= limit; step++) {
    const entry = run[newerThan ? start + step : end - 1 - step];
    if (entry && matches(entry.value)) found.push(entry);
  }
  return found;
}

function ranked<T extends object>(entry: Entry<T>, path: string): Entry<Entry<T>> {
  return { at: Number(valueAt(entry.value, path) ?? -1), sequence: entry.sequence, value: entry };
}

function contains(range: Range, value: unknown): boolean {
  return typeof value === "number" && value >= range.from && value <= range.to;
}

function bucket<T>(index: Map<string, T[]>, key: string): T[] {
  const run = index.get(key) ?? [];
  index.set(key, run);
  return run;
}

function compare(left: Position, right: Position): number {
  return left.at - right.at || left.sequence - right.sequence;
}

/** How many entries come before a position. */
function search(run: Position[], position: Position): number {
  let low = 0;
  let high = run.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compare(run[middle] as Position, position) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

function bounds(run: Position[], { from, to }: Range): [number, number] {
  return [search(run, { at: from, sequence: -1 }), search(run, { at: to, sequence: Number.POSITIVE_INFINITY })];
}

function insert<T>(run: Entry<T>[], entry: Entry<T>): void {
  run.splice(search(run, entry), 0, entry);
}

function extract<T>(run: Entry<T>[], entry: Entry<T>): void {
  run.splice(search(run, entry), 1);
}
