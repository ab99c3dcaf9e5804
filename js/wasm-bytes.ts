// Unpacks the inlined wasm. It is held as Brotli, which is a tenth smaller than any gzip of it.

import { decodeBrotli } from "./brotli.js";
import { builtin } from "./node.js";

/** Filled in by the build: the compressed wasm as base64, and its length once unpacked. */
declare const WASM_PACKED: string;
declare const WASM_LENGTH: number;

const BASE64 = WASM_PACKED;

/** The wasm. */
export function wasmBytes(): Uint8Array<ArrayBuffer> {
  const [buffer, zlib] = [builtin("node:buffer"), builtin("node:zlib")];
  // A call that was cut off while Node loaded zlib leaves it without its functions.
  if (buffer && zlib?.brotliDecompressSync) {
    const options = { chunkSize: WASM_LENGTH + 1 };
    return zlib.brotliDecompressSync(buffer.Buffer.from(BASE64, "base64"), options);
  }
  const text = atob(BASE64);
  const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return decodeBrotli(packed, WASM_LENGTH);
}
