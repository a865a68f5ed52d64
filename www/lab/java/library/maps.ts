// Maps, and sets, each of which is the keys of a map.

import { Collection, Cursor, type JavaIterator } from "./collection";
import { type Comparator, type Fn, inOrder } from "./functions";
import { equals, hash, JavaObject, present, raise, text } from "./objects";
import { Entry, HashTable, LinkedTable, SortedTable, type Table } from "./tables";

export class JavaMap extends JavaObject {
  changes = 0;

  constructor(readonly table: Table) {
    super();
  }

  static entry(key: unknown, value: unknown): Entry {
    return new Entry(key, value);
  }

  override $shown(): unknown {
    return new Map(this.table.entries(false).map(({ key, value }) => [key, value]));
  }

  override toString(): string {
    return `{${this.table.entries(true).map(text).join(", ")}}`;
  }

  override equals(other: unknown): boolean {
    if (!(other instanceof JavaMap) || other.size() !== this.size()) return false;
    return this.table.entries(false).every((entry) => entry.equals(other.table.find(entry.key)));
  }

  override hashCode(): number {
    return this.entrySet().hashCode();
  }

  override clone(): JavaObject {
    return Reflect.construct(this.constructor, [this]);
  }

  size(): number {
    return this.table.size;
  }

  isEmpty(): boolean {
    return this.size() === 0;
  }

  containsKey(key: unknown): boolean {
    return this.table.find(key) !== undefined;
  }

  containsValue(value: unknown): boolean {
    return this.table.entries(false).some((entry) => equals(value, entry.value));
  }

  get(key: unknown): unknown {
    return this.getOrDefault(key, null);
  }

  getOrDefault(key: unknown, otherwise: unknown): unknown {
    const entry = this.table.find(key);
    return entry ? entry.value : otherwise;
  }

  put(key: unknown, value: unknown, isComputed = false): unknown {
    const entry = this.table.find(key);
    if (entry) return entry.setValue(value);
    this.table.add(new Entry(key, value), isComputed);
    this.changes++;
    return null;
  }

  putIfAbsent(key: unknown, value: unknown): unknown {
    return this.get(key) ?? this.put(key, value);
  }

  replace(key: unknown, value: unknown): unknown {
    return this.table.find(key)?.setValue(value) ?? null;
  }

  putAll(other: JavaMap): void {
    this.table.reserve(present(other).size());
    for (const { key, value } of other.table.entries(true)) this.put(key, value);
  }

  remove(key: unknown): unknown {
    const entry = this.table.find(key);
    if (entry) this.drop(entry);
    return entry ? entry.value : null;
  }

  drop(entry: Entry): void {
    this.table.delete(entry);
    this.changes++;
  }

  clear(): void {
    for (const entry of this.table.entries(false)) this.drop(entry);
  }

  compute(key: unknown, change: Fn): unknown {
    this.table.reserve();
    const value = change.apply(key, this.get(key));
    if (value === null) this.remove(key);
    else this.put(key, value, true);
    return value;
  }

  merge(key: unknown, value: unknown, join: Fn): unknown {
    return this.compute(key, {
      apply: (_, old) => (old === null ? value : join.apply(old, value)),
    });
  }

  computeIfAbsent(key: unknown, make: Fn): unknown {
    return this.compute(key, { apply: (_, old) => old ?? make.apply(key) });
  }

  forEach(action: Fn): void {
    for (const { key, value } of this.table.entries(true)) action.apply(key, value);
  }

  keySet(): JavaSet {
    return new JavaSet(this);
  }

  values(): View {
    return new View(this, (entry) => entry.value);
  }

  entrySet(): View {
    return new View(this, (entry) => entry);
  }
}

export class HashMap extends JavaMap {
  constructor(from?: number | JavaMap, Kind = HashTable) {
    super(new Kind(typeof from === "number" ? from : undefined));
    if (typeof from === "object") this.putAll(from);
  }

  override get $class(): string {
    return "java.util.HashMap";
  }
}

export class LinkedHashMap extends HashMap {
  constructor(from?: JavaMap) {
    super(from, LinkedTable);
  }

  override get $class(): string {
    return "java.util.LinkedHashMap";
  }
}

export class TreeMap extends JavaMap {
  constructor(private readonly order?: Comparator) {
    super(new SortedTable(inOrder(order)));
  }

  override get $class(): string {
    return "java.util.TreeMap";
  }

  override clone(): JavaObject {
    const copy = new TreeMap(this.order);
    copy.putAll(this);
    return copy;
  }

  firstKey(): unknown {
    return this.keySet().items()[0] ?? raise("util.NoSuchElement");
  }

  lastKey(): unknown {
    return this.keySet().items().at(-1) ?? raise("util.NoSuchElement");
  }
}

/** One part of each of a map's entries. */
class View extends Collection {
  constructor(
    protected readonly map: JavaMap,
    private readonly part: (entry: Entry) => unknown,
  ) {
    super();
  }

  override get $class(): string {
    return "java.util.Collection";
  }

  items(matters = true): readonly unknown[] {
    return this.map.table.entries(matters).map(this.part);
  }

  override $shown(): unknown {
    return this.items(false);
  }

  iterator(): JavaIterator {
    const entries = this.map.table.entries(true);
    return new Cursor({
      hasMore: (place) => place < entries.length,
      get: (place) => this.part(entries[place] as Entry),
      remove: (place) => {
        this.map.drop(entries[place] as Entry);
        return 0;
      },
      changes: () => this.map.changes,
    });
  }

  override size(): number {
    return this.map.size();
  }

  override clear(): void {
    this.map.clear();
  }

  override hashCode(): number {
    return this.items(false).reduce<number>((sum, item) => (sum + hash(item)) | 0, 0);
  }
}

export class JavaSet extends View {
  constructor(map: JavaMap) {
    super(map, (entry) => entry.key);
  }

  /** Java's order for these changes from run to run. */
  static of(items: unknown[]): JavaSet {
    const map = new LinkedHashMap();
    for (const item of items) map.put(present(item), true);
    return map.size() < items.length ? raise("lang.IllegalArgument", "duplicate") : map.keySet();
  }

  override get $class(): string {
    return "java.util.Set";
  }

  override $shown(): unknown {
    return new Set(this.items(false));
  }

  override equals(other: unknown): boolean {
    if (!(other instanceof JavaSet) || other.size() !== this.size()) return false;
    return other.items(false).every((item) => this.contains(item));
  }

  override contains(item: unknown): boolean {
    return this.map.containsKey(item);
  }

  override remove(item: unknown): boolean {
    const size = this.size();
    this.map.remove(item);
    return this.size() < size;
  }
}

class OwnSet extends JavaSet {
  override add(item: unknown): boolean {
    return this.map.put(item, true) === null;
  }

  override clone(): JavaObject {
    return Object.assign(super.clone(), { map: this.map.clone() });
  }
}

export class HashSet extends OwnSet {
  constructor(from?: number | Collection, Kind = HashTable) {
    const isCopy = typeof from === "object";
    const room = isCopy ? Math.max(Math.floor(present(from).size() / 0.75) + 1, 16) : from;
    super(Kind === HashTable ? new HashMap(room) : new LinkedHashMap());
    if (isCopy) this.addAll(from);
  }

  override get $class(): string {
    return "java.util.HashSet";
  }
}

export class LinkedHashSet extends HashSet {
  constructor(from?: number | Collection) {
    super(from, LinkedTable);
  }

  override get $class(): string {
    return "java.util.LinkedHashSet";
  }
}

export class TreeSet extends OwnSet {
  constructor(order?: Comparator) {
    super(new TreeMap(order));
  }

  static copyOf(items: Collection): JavaObject {
    if (items instanceof TreeSet) return items.clone();
    const copy = new TreeSet();
    copy.addAll(items);
    return copy;
  }

  override get $class(): string {
    return "java.util.TreeSet";
  }

  first(): unknown {
    return (this.map as TreeMap).firstKey();
  }

  last(): unknown {
    return (this.map as TreeMap).lastKey();
  }

  pollFirst(): unknown {
    return this.isEmpty() ? null : this.taken(this.first());
  }

  pollLast(): unknown {
    return this.isEmpty() ? null : this.taken(this.last());
  }

  private taken(item: unknown): unknown {
    this.remove(item);
    return item;
  }
}
