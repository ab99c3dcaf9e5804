// The build injects these into the generated bindings, since Jest's jsdom hides both globals.

import { builtin } from "./node.js";

export const { TextDecoder, TextEncoder } = globalThis.TextDecoder
  ? globalThis
  : (builtin("node:util") ?? globalThis);
