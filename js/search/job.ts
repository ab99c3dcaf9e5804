// A search or a review in the wasm, with its clock.

import * as wasm from "#bindings";
import type { Engine } from "../engine.js";
import { DEFAULT_LIMIT_MS, type Findings, type Start } from "./protocol.js";

/** More than a worker takes to start. */
const LONGEST_START_MS = 10_000;

/** A wait that began long before this thread did can only come from a faked or reset clock. */
function waitedSince(calledAt: number): number {
  const waited = Date.now() - calledAt;
  return waited > 0 && waited < performance.now() + LONGEST_START_MS ? waited : 0;
}

/** Work that is done a slice at a time. All times are in milliseconds. */
export class Job {
  /** The figures of the best answer so far. */
  standing = { cost: 0, lowerBound: 0, nodes: 0 };
  private readonly id: number;
  private readonly began: number;
  private readonly limit: number;

  /** Finds a first answer. The wait for a worker counts only against a limit that was given. */
  constructor(
    private readonly engine: Engine,
    { id, question, game, timeLimit, calledAt }: Start,
  ) {
    this.id = id;
    this.began = performance.now() - (timeLimit === undefined ? 0 : waitedSince(calledAt));
    const request = [id, timeLimit, DEFAULT_LIMIT_MS, game, ...question];
    this.limit = engine.call<[number?]>(wasm.startSearch, request)[0] ?? Number.POSITIVE_INFINITY;
    this.advance(undefined);
  }

  /** Whether the time limit has passed. */
  get isOverdue(): boolean {
    return this.elapsed >= this.limit;
  }

  /** Whether it has outlasted the default limit, and may go on for any time. */
  get lingers(): boolean {
    return this.limit > DEFAULT_LIMIT_MS && this.elapsed > DEFAULT_LIMIT_MS;
  }

  /** Works for about `slice`, and tells whether there is more to do. */
  run(slice: number): boolean {
    const pauseAt = this.elapsed + slice;
    while (this.advance(this.elapsed)) if (this.elapsed >= pauseAt) return true;
    return false;
  }

  /** The best answer so far. */
  moves(): string {
    return this.engine.call<[string]>(wasm.answer, [this.id])[0];
  }

  /** What a review has found. */
  findings(): Findings {
    type Reply = [number, number, number, ...(number | string)[]];
    const [solved, cost, proven, ...rest] = this.engine.call<Reply>(wasm.findings, [this.id]);
    const mistakes = Array.from({ length: rest.length / 3 }, (_, count) => {
      const [index, lost, better] = rest.slice(3 * count, 3 * count + 3) as [
        number,
        number,
        string,
      ];
      return { index, lost, better };
    });
    return { solved: solved === 1, cost, mistakes, proven: proven === 1 };
  }

  /** Frees its memory. */
  forget(): void {
    this.engine.call(wasm.forget, [this.id]);
  }

  private get elapsed(): number {
    return performance.now() - this.began;
  }

  private advance(elapsed: number | undefined): boolean {
    type Reply = [number, number, number, number];
    const [more, cost, lowerBound, nodes] = this.engine.call<Reply>(wasm.advance, [
      this.id,
      elapsed,
    ]);
    this.standing = { cost, lowerBound, nodes };
    return more === 1;
  }
}
