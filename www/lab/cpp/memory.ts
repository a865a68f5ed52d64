// Reads a running program's variables from its memory, which may hold anything at all.
//
// The containers are read as this release of libc++ lays them out.

import type { Value } from "../protocol";
import type { Layout } from "./layouts";

/** A layout with its measures. */
export interface Form {
  kind: Layout["kind"];
  /** For a bitset, its bits. */
  bytes: number;
  isMap: boolean;
  item?: Form;
  fields: { name: string; offset: number; form: Form }[];
}

/** `next` gives the values of `measuresOf` in layouts.ts. */
export function measured(layout: Layout, next: () => number): Form {
  const form: Form = {
    kind: layout.kind,
    bytes: next(),
    isMap: "isMap" in layout && layout.isMap,
    fields: [],
  };
  if ("item" in layout) form.item = measured(layout.item, next);
  for (const [name, field] of "fields" in layout ? layout.fields : []) {
    form.fields.push({ name, offset: next(), form: measured(field, next) });
  }
  return form;
}

const MOST_ITEMS = 400;
const MOST_TEXT = 100_000;
const DEQUE_BLOCK = 4096;
const decoder = new TextDecoder();

export class Memory {
  /** The length in bytes of each array and each allocation, by its address. */
  readonly blocks = new Map<number, number>();
  private cached = new DataView(new ArrayBuffer(0));

  constructor(private readonly memory: () => WebAssembly.Memory) {}

  get view(): DataView<ArrayBuffer> {
    const { buffer } = this.memory();
    if (this.cached.buffer !== buffer) this.cached = new DataView(buffer);
    return this.cached;
  }

  word(address: number): number {
    return this.view.getUint32(address, true);
  }

  bytes(address: number, length: number): Uint8Array {
    return new Uint8Array(this.view.buffer, address, length);
  }

  /** Up to its first zero. */
  text(address: number, most = MOST_TEXT): string {
    const bytes = new Uint8Array(this.view.buffer, address).subarray(0, most);
    const end = bytes.indexOf(0);
    return decoder.decode(end < 0 ? bytes : bytes.subarray(0, end));
  }
}

/** How to read the arrays that have far more room than the size needs. */
export type Spare = "cropped" | "trimmed";

/** Reads one value. It gives null for whatever is left once it has read `room` of them. */
export class Reader {
  /** Whether an array was cropped. */
  isCropped = false;
  private readonly view: DataView;

  constructor(
    private readonly memory: Memory,
    private readonly size: number,
    private readonly spare: Spare,
    private room: number,
  ) {
    this.view = memory.view;
  }

  value(form: Form, address: number): Value {
    try {
      return this.read(form, address, false);
    } catch (error) {
      // A pointer led outside the memory.
      if (error instanceof RangeError) return null;
      throw error;
    }
  }

  real({ bytes }: Form, at: number): number {
    return bytes === 4 ? this.view.getFloat32(at, true) : this.view.getFloat64(at, true);
  }

  private word(address: number): number {
    return this.view.getUint32(address, true);
  }

  private read(form: Form, at: number, isRow: boolean): Value {
    if (--this.room < 0) return null;
    const item = form.item as Form;
    switch (form.kind) {
      case "signed":
      case "unsigned":
        return this.integer(form, at);
      case "bool":
        return this.view.getUint8(at) !== 0;
      case "char": {
        const code = this.view.getInt8(at);
        return code >= 32 ? String.fromCharCode(code) : code;
      }
      case "float": {
        const number = this.real(form, at);
        return Number.isSafeInteger(number) ? number : null;
      }
      case "string": {
        const last = this.view.getUint8(at + 11);
        const [start, length] = last < 0x80 ? [at, last] : [this.word(at), this.word(at + 4)];
        return decoder.decode(this.memory.bytes(start, Math.min(length, MOST_TEXT)));
      }
      case "bits":
        return this.listed(this.word(at + 4), (index) => this.bit(this.word(at), index) === 1);
      case "bitset":
        return this.listed(form.bytes, (index) => this.bit(at, index));
      case "array":
        return this.array(item, at, form.bytes / item.bytes, isRow);
      case "pointer":
        return this.pointed(item, this.word(at), isRow);
      case "pair":
        return form.fields.map((field) => this.read(field.form, at + field.offset, false));
      case "record":
        return {
          map: form.fields.map(({ name, form, offset }) => [
            name,
            this.read(form, at + offset, false),
          ]),
        };
      case "vector":
        return this.run(
          item,
          this.word(at),
          (this.word(at + 4) - this.word(at)) / item.bytes,
          false,
        );
      case "deque":
        return this.deque(item, at);
      case "list":
        return this.chain(item, this.word(at + 4), this.word(at + 8), 4);
      case "hash":
        return keyed(form, this.chain(item, this.word(at + 8), this.word(at + 12), 0));
      case "tree":
        return keyed(form, this.tree(item, at));
      case "unknown":
        return null;
    }
  }

  private integer({ kind, bytes }: Form, at: number): number | null {
    const { view } = this;
    const isSigned = kind === "signed";
    if (bytes === 4) return isSigned ? view.getInt32(at, true) : view.getUint32(at, true);
    if (bytes === 2) return isSigned ? view.getInt16(at, true) : view.getUint16(at, true);
    if (bytes === 1) return isSigned ? view.getInt8(at) : view.getUint8(at);
    const number = Number(isSigned ? view.getBigInt64(at, true) : view.getBigUint64(at, true));
    return Number.isSafeInteger(number) ? number : null;
  }

  private bit(at: number, index: number): number {
    return (this.view.getUint8(at + (index >> 3)) >> (index & 7)) & 1;
  }

  private listed(length: number, item: (index: number) => Value): Value {
    if (!Number.isInteger(length) || length < 0) return null;
    const items: Value[] = [];
    for (let index = 0; index < Math.min(length, MOST_ITEMS); index++) items.push(item(index));
    return length > MOST_ITEMS ? { long: [length, items] } : items;
  }

  private run(item: Form, at: number, length: number, areRows: boolean): Value {
    return this.listed(length, (index) => this.read(item, at + index * item.bytes, areRows));
  }

  /** A pointer is an array if it is to the start of a block. Otherwise it is to one thing. */
  private pointed(item: Form, at: number, isRow: boolean): Value {
    if (at === 0) return null;
    const length = Math.floor((this.memory.blocks.get(at) ?? -1) / item.bytes);
    if (length < 0 && item.kind === "char") return this.memory.text(at);
    const isOne = length < 0 || (length === 1 && item.kind === "record");
    if (isOne) return isRow && item.kind !== "record" ? null : this.read(item, at, false);
    return this.array(item, at, length, isRow);
  }

  private array(item: Form, at: number, length: number, isRow: boolean): Value {
    const { size } = this;
    if (item.kind === "char") {
      const bytes = this.memory.bytes(at, length);
      const end = bytes.indexOf(0);
      const isText =
        end >= Math.min(size, length - 1) &&
        end > 0 &&
        bytes.subarray(0, end).every((code) => code >= 9);
      if (isText) return this.memory.text(at, end);
    }
    const isGrid = item.kind === "array" || item.kind === "pointer";
    const diagonals = 2 * size + 1;
    let shown = length;
    if (this.spare === "trimmed") {
      const used = this.memory.bytes(at, length * item.bytes).findLastIndex((byte) => byte !== 0);
      shown = Math.max(Math.ceil((used + 1) / item.bytes), isGrid ? 0 : Math.min(length, size));
      if (length <= size + 1) shown = length;
    } else if (length > diagonals && length !== size * size) {
      shown = isGrid || isRow ? size + 1 : diagonals;
      this.isCropped = true;
    }
    return this.run(item, at, shown, isGrid);
  }

  private deque(item: Form, at: number): Value {
    const [blocks, first] = [this.word(at + 4), this.word(at + 16)];
    const each = item.bytes < 256 ? Math.floor(DEQUE_BLOCK / item.bytes) : 16;
    return this.listed(this.word(at + 20), (index) => {
      const block = this.word(blocks + 4 * Math.floor((first + index) / each));
      return this.read(item, block + ((first + index) % each) * item.bytes, false);
    });
  }

  /** Nodes of two words and an item, one of which leads to the next. */
  private chain(item: Form, first: number, length: number, link: number): Value {
    let node = first;
    return this.listed(length, () => {
      const value = this.read(item, node + 8, false);
      node = this.word(node + link);
      return value;
    });
  }

  /** Nodes of a left and a right child, a parent, a colour and an item. */
  private tree(item: Form, at: number): Value {
    const waiting: number[] = [];
    let node = this.word(at + 4);
    const offset = item.bytes <= 2 ? 12 + item.bytes : 16;
    return this.listed(this.word(at + 8), () => {
      for (; node !== 0 && waiting.length < 64; node = this.word(node)) waiting.push(node);
      const next = waiting.pop() ?? 0;
      node = this.word(next + 4);
      return this.read(item, next + offset, false);
    });
  }
}

function keyed({ isMap }: Form, items: Value): Value {
  if (!Array.isArray(items)) return items;
  return isMap ? { map: items.filter(Array.isArray) as [Value, Value][] } : { set: items };
}
