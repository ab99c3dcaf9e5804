// Stands in for two globals that the generated bindings use and jsdom lacks. The build injects it.

import { builtin } from "./node.js";

export const TextDecoder = globalThis.TextDecoder ?? builtin("node:util")?.TextDecoder;
export const TextEncoder = globalThis.TextEncoder ?? builtin("node:util")?.TextEncoder;
