// A short cut for short ASCII texts, through a fixed buffer in the wasm: see src/wasm/quick.rs.

import { quickBuffer, quickSolve } from "#bindings";
import { instantiated } from "./engine.js";
import type { SolveOptions } from "./types.js";

const CAPACITY = 128;

/** It becomes empty whenever the wasm's memory grows. */
let view = new Uint8Array(0);

/** One array of each length is kept, since spreading a plain array is the fastest way to a string. */
const codesOfLength: number[][] = [];

/** The answer, or `undefined` if the call needs the general path, as bad input always does. */
export function solveQuickly(
  start: unknown,
  goal: unknown,
  options: SolveOptions,
): string | undefined {
  if (options.width !== undefined || options.tables !== undefined) return undefined;
  const startEnd = write(start, 0);
  const goalEnd = goal === undefined ? startEnd : write(goal, startEnd);
  const orderEnd = options.order === undefined ? goalEnd : write(options.order, goalEnd);
  if (orderEnd < 0) return undefined;
  const length = quickSolve(startEnd, goalEnd, orderEnd);
  return length < 0 ? undefined : read(length);
}

function buffer(): Uint8Array {
  if (view.length === 0) {
    const { memory } = instantiated();
    view = new Uint8Array(memory.buffer, quickBuffer(), CAPACITY);
  }
  return view;
}

/** Returns where the text ends, or -1 if it or an earlier one cannot go this way. */
function write(text: unknown, offset: number): number {
  if (typeof text !== "string" || text === "") return -1;
  if (offset < 0 || offset + text.length > CAPACITY) return -1;
  const bytes = buffer();
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 0x7f) return -1;
    bytes[offset + index] = code;
  }
  return offset + text.length;
}

function read(length: number): string {
  const bytes = buffer();
  codesOfLength[length] ??= new Array(length).fill(0);
  const codes = codesOfLength[length];
  for (let index = 0; index < length; index++) codes[index] = bytes[index] as number;
  return String.fromCharCode(...codes);
}
