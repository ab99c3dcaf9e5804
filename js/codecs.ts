// The build gives these to the generated bindings, since Jest's jsdom hides the two globals.

import { builtin } from "./node.js";

export const { TextDecoder, TextEncoder } = builtin("node:util") ?? globalThis;
