// Node's own modules, reached in a way that bundlers do not try to follow.

/** Loads a module of Node's, and gives `undefined` anywhere else. */
export const builtin = ((name: string) => globalThis.process?.getBuiltinModule?.(name)) as {
  (name: "node:os"): typeof import("node:os") | undefined;
  (name: "node:util"): typeof import("node:util") | undefined;
  (name: "node:worker_threads"): typeof import("node:worker_threads") | undefined;
};
