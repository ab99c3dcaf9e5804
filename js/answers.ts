// Lists the shortest answers lazily, from a cursor in the wasm.

import { Answers } from "#solver";
import type { Question } from "./options.js";
import { engine } from "./solver.js";

/** A list may be left without a word, and a cursor takes some 40 KB, so only this many are kept. */
const MAX_CURSORS = 64;

/** By list, the one that was last used at the end. A cursor goes with its instance of the wasm. */
const cursors = new Map<Question, { answers: Answers; generation: number }>();

/** A cursor also holds on to its tables, so it should not outlive its list. */
const abandoned = globalThis.FinalizationRegistry && new FinalizationRegistry(close);

/** Refuses bad input at once, and finds each answer when it is asked for. */
export function listAnswers(question: Question): Generator<string, void> {
  open(question);
  const list = answersTo(question);
  abandoned?.register(list, question);
  return list;
}

function* answersTo(question: Question): Generator<string, void> {
  try {
    for (let given = 0; ; given++) {
      const kept = cursors.get(question);
      const isKept = kept?.generation === engine.generation;
      if (isKept && cursors.delete(question)) cursors.set(question, kept);
      // A new cursor has to pass over the answers that were given.
      const answers = isKept ? kept.answers : open(question);
      const moves = engine.call(() => answers.after(isKept ? 0 : given));
      if (moves === undefined) return;
      yield moves;
    }
  } finally {
    close(question);
  }
}

function open(question: Question): Answers {
  const answers = engine.call(() => new Answers(...question));
  close(question);
  cursors.set(question, { answers, generation: engine.generation });
  if (cursors.size > MAX_CURSORS) close(cursors.keys().next().value as Question);
  return answers;
}

function close(question: Question): void {
  const cursor = cursors.get(question);
  cursors.delete(question);
  if (cursor?.generation === engine.generation) engine.call(() => cursor.answers.free());
}
