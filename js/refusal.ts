// Errors as the wasm throws them: plain objects, which survive the trip from the worker.

import type { PuzzleError } from "./error.js";

/** What a {@link PuzzleError} is made from. */
export type Refusal = Pick<PuzzleError, "code" | "message" | "swap">;

/** Tells a refusal of bad input from a failure, such as running out of memory. */
export function isRefusal(thrown: unknown): thrown is Refusal {
  return "swap" in Object(thrown);
}
