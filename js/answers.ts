// Lists the shortest answers lazily, from a job in the wasm that has to be dropped at the end.

import { answer, forget, startAnswers } from "#bindings";
import type { Engine } from "./engine.js";
import type { Question } from "./options.js";

let lastId = 0;

/** Drops the jobs of the lists that were abandoned unfinished. */
let abandoned: FinalizationRegistry<[Engine, number]> | undefined;

/** Refuses bad input at once, and finds each answer when it is asked for. */
export function listAnswers(engine: Engine, question: Question): Generator<string, void> {
  const id = ++lastId;
  const next = () => engine.call<[string?]>(answer, [id])[0];

  /** Starts the job, passes over some answers, and gives the instance that has it. */
  function start(given: number): number {
    engine.call(startAnswers, [id, ...question]);
    for (let count = 0; count < given; count++) next();
    return engine.generation;
  }

  function* answers(started: number): Generator<string, void> {
    try {
      for (let given = 0, generation = started; ; given++) {
        // Another call may have broken the instance since the last answer.
        if (generation !== engine.generation) generation = start(given);
        const moves = next();
        if (moves === undefined) return;
        yield moves;
      }
    } finally {
      drop([engine, id]);
    }
  }

  const list = answers(start(0));
  if (typeof FinalizationRegistry !== "undefined") {
    abandoned ??= new FinalizationRegistry(drop);
    abandoned.register(list, [engine, id]);
  }
  return list;
}

function drop([engine, id]: [Engine, number]): void {
  engine.call(forget, [id]);
}
