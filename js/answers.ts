// Lists the shortest answers lazily, from an object in the wasm that has to be freed.

import { Answers } from "#bindings";
import type { Engine } from "./engine.js";
import type { Question } from "./options.js";

/** Frees the lists that were dropped unfinished. */
let dropped: FinalizationRegistry<Cursor> | undefined;

/** A place in the list of answers. */
class Cursor {
  private answers: Answers | undefined;
  private generation = 0;
  private given = 0;

  constructor(
    private readonly engine: Engine,
    private readonly question: Question,
  ) {}

  /** Another call may have broken the instance. The list is then made again, up to this place. */
  open(): Answers {
    return this.engine.call(() => {
      if (this.answers && this.generation === this.engine.generation) return this.answers;
      this.answers = new Answers(...this.question);
      this.generation = this.engine.generation;
      for (let count = 0; count < this.given; count++) this.answers.take();
      return this.answers;
    });
  }

  take(): string | undefined {
    const answers = this.open();
    const moves = this.engine.call(() => answers.take());
    this.given++;
    return moves;
  }

  close(): void {
    this.engine.call(() => {
      if (this.generation === this.engine.generation) this.answers?.free();
      this.answers = undefined;
    });
  }
}

/** Refuses bad input at once, and finds each answer when it is asked for. */
export function listAnswers(engine: Engine, question: Question): Generator<string, void> {
  const cursor = new Cursor(engine, question);
  cursor.open();
  const list = answersAt(cursor);
  if (typeof FinalizationRegistry !== "undefined") {
    dropped ??= new FinalizationRegistry(close);
    dropped.register(list, cursor);
  }
  return list;
}

function close(cursor: Cursor): void {
  cursor.close();
}

function* answersAt(cursor: Cursor): Generator<string, void> {
  try {
    for (let moves = cursor.take(); moves !== undefined; moves = cursor.take()) yield moves;
  } finally {
    cursor.close();
  }
}
