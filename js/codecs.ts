// Stands in for two globals of the generated bindings; the build injects it. The bindings make one
// of each as they load, which takes time that the short cut never needs, and which jsdom cannot do.

import { builtin } from "./node.js";

type Codecs = Pick<typeof globalThis, "TextDecoder" | "TextEncoder">;

function codecs(): Codecs {
  return (builtin("node:util") ?? globalThis) as Codecs;
}

/** The part of a `TextDecoder` that the bindings use. */
export class TextDecoder {
  private decoder: globalThis.TextDecoder | undefined;

  decode(bytes?: Uint8Array): string {
    if (!bytes) return "";
    this.decoder ??= new (codecs().TextDecoder)("utf-8", { ignoreBOM: true });
    return this.decoder.decode(bytes);
  }
}

/** The part of a `TextEncoder` that the bindings use. */
export class TextEncoder {
  encodeInto(text: string, bytes: Uint8Array): TextEncoderEncodeIntoResult {
    return new (codecs().TextEncoder)().encodeInto(text, bytes);
  }
}
