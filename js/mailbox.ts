// Writes requests into the wasm's memory and reads its replies. src/wasm/mailbox.rs has the format.

import { mailbox } from "#bindings";
import { builtin } from "./node.js";

/** Whole numbers, with their width if they came in rows. */
export interface List {
  numbers: Int32Array;
  width?: number;
}

/** What a request or a reply is made of. */
export type Value = undefined | number | string | List;

const ABSENT = 0;
const NUMBER = 1;
const TEXT = 2;
const LIST = 3;

/** The mailbox has this size, except during a call that needs more. */
const USUAL_SIZE = 1024;

/** Up to this length, a loop is quicker than a call of a `TextEncoder` or a `TextDecoder`. */
const SHORT = 100;

/** One array of each length is kept, since a plain array is the quickest way to a string. */
const codesOfLength: number[][] = [];

/** Jest's jsdom hides the two globals. */
function codecs(): Pick<typeof globalThis, "TextDecoder" | "TextEncoder"> {
  return globalThis.TextDecoder ? globalThis : (builtin("node:util") as never);
}

/** The mailbox of one instance. */
export class Mailbox {
  /** It becomes empty whenever the wasm's memory grows. */
  private bytes = new Uint8Array(0);
  private words = new DataView(this.bytes.buffer);
  /** Where the next value of a reply starts. */
  private position = 0;

  constructor(private readonly memory: WebAssembly.Memory) {}

  /** Writes a request, and gives its length. */
  write(values: readonly Value[]): number {
    if (this.bytes.length !== USUAL_SIZE) this.resize(0);
    let end = 0;
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      end = typeof value === "string" ? this.writeText(value, end) : this.writeOther(value, end);
    }
    return end;
  }

  /** Reads a reply of this length. */
  read(length: number): Value[] {
    if (this.bytes.length < length) this.resize(length);
    if (length === 0) return [];
    this.position = 0;
    const values = [this.readValue()];
    while (this.position < length) values.push(this.readValue());
    return values;
  }

  private readValue(): Value {
    const { bytes, words, position } = this;
    const tag = bytes[position];
    const size = words.getUint32(position + 1, true);
    this.position += tag === TEXT ? 5 + size : tag === NUMBER ? 9 : 9 + 4 * size;
    if (tag === TEXT) return this.readText(position + 5, size);
    if (tag === NUMBER) return words.getFloat64(position + 1, true);
    const numbers = new Int32Array(bytes.slice(position + 9, this.position).buffer);
    return { numbers, width: words.getUint32(position + 5, true) };
  }

  private writeText(text: string, start: number): number {
    const { length } = text;
    if (length <= SHORT) {
      const bytes = this.open(TEXT, start, 5 + length);
      let all = 0;
      for (let index = 0; index < length; index++) {
        const code = text.charCodeAt(index);
        bytes[start + 5 + index] = code;
        all |= code;
      }
      this.words.setUint32(start + 1, length, true);
      if (all < 0x80) return start + 5 + length;
    }
    const encoded = new (codecs().TextEncoder)().encode(text);
    this.open(TEXT, start, 5 + encoded.length).set(encoded, start + 5);
    this.words.setUint32(start + 1, encoded.length, true);
    return start + 5 + encoded.length;
  }

  private writeOther(value: Exclude<Value, string>, start: number): number {
    if (value === undefined) {
      this.open(ABSENT, start, 1);
      return start + 1;
    }
    if (typeof value === "number") {
      this.open(NUMBER, start, 9);
      this.words.setFloat64(start + 1, value, true);
      return start + 9;
    }
    const { numbers, width = 0 } = value;
    this.open(LIST, start, 9 + 4 * numbers.length);
    this.words.setUint32(start + 1, numbers.length, true);
    this.words.setUint32(start + 5, width, true);
    for (let index = 0; index < numbers.length; index++) {
      this.words.setInt32(start + 9 + 4 * index, numbers[index] as number, true);
    }
    return start + 9 + 4 * numbers.length;
  }

  private readText(start: number, length: number): string {
    const { bytes } = this;
    if (length <= SHORT) {
      codesOfLength[length] ??= Array.from({ length }, () => 0);
      const codes = codesOfLength[length];
      let all = 0;
      for (let index = 0; index < length; index++) {
        const code = bytes[start + index] as number;
        codes[index] = code;
        all |= code;
      }
      if (all < 0x80) return String.fromCharCode.apply(null, codes);
    }
    return new (codecs().TextDecoder)().decode(bytes.subarray(start, start + length));
  }

  /** Makes room for a value of `size` bytes, and writes its tag. */
  private open(tag: number, start: number, size: number): Uint8Array {
    if (this.bytes.length < start + size) this.resize(start + size + USUAL_SIZE);
    this.bytes[start] = tag;
    return this.bytes;
  }

  private resize(least: number): void {
    const size = Math.max(least, USUAL_SIZE);
    const address = mailbox(size);
    this.bytes = new Uint8Array(this.memory.buffer, address, size);
    this.words = new DataView(this.memory.buffer, address, size);
  }
}
