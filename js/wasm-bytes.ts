// Unpacks the inlined wasm. It is deflated because no text form of the plain bytes gzips as small.

import { builtin } from "./node.js";

/** Filled in by the build: the deflated wasm as base64, and its length once inflated. */
declare const WASM_DEFLATED: string;
declare const WASM_LENGTH: number;

const BASE64 = WASM_DEFLATED;

/** The wasm. */
export function wasmBytes(): Uint8Array<ArrayBuffer> {
  const [buffer, zlib] = [builtin("node:buffer"), builtin("node:zlib")];
  if (buffer && zlib) {
    return zlib.inflateRawSync(buffer.Buffer.from(BASE64, "base64"), {
      chunkSize: WASM_LENGTH + 1,
    });
  }
  // The build resolves this `require`. Unlike an import, it spares Node the library's start-up.
  const { inflateSync } = require("./inflate.js") as typeof import("./inflate.js");
  const text = atob(BASE64);
  const deflated = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return inflateSync(deflated, { out: new Uint8Array(WASM_LENGTH) });
}
