// The error that all bad input gets.

// A program may load both the ESM and the CommonJS build, and so have two classes.
const BRAND = Symbol.for("slidewise.PuzzleError");

/** A refusal of bad input. The message names the cause. */
export class PuzzleError extends Error {
  /** The kind of refusal. */
  code: "unsolvable" | "invalid-board" | "invalid-moves" | "invalid-option" | "too-large";
  /**
   * When unsolvable: one exchange of two tiles that makes the board solvable. It does not tell where
   * a copy of a real puzzle went wrong.
   */
  declare swap?: [number, number];

  /** Makes an error of the given kind. */
  constructor(code: PuzzleError["code"], message: string, swap?: [number, number]) {
    super(message);
    this.code = code;
    if (swap) this.swap = swap;
  }
}

// The build shortens names.
Object.defineProperty(PuzzleError, "name", { value: "PuzzleError" });

Object.defineProperties(PuzzleError.prototype, {
  name: { value: "PuzzleError", writable: true, configurable: true },
  [BRAND]: { value: true },
});

Object.defineProperty(PuzzleError, Symbol.hasInstance, {
  value(this: unknown, value: unknown): boolean {
    if (this === PuzzleError) return BRAND in Object(value);
    return Function.prototype[Symbol.hasInstance].call(this, value);
  },
});
