// Solve, and the row under the board: the count, Undo, Redo, Hint and Arrange.

import type { Solver } from "../solver.js";
import type { Step } from "../state/history.js";
import { costOf } from "../state/moves.js";
import type { Scene } from "../state/scene.js";
import { AT_REST, type Mode } from "../state/state.js";
import type { Store } from "../state/store.js";
import { countInWords } from "../words.js";
import { announce, button, byId, revealTiles, setDisabled, setText } from "./dom.js";

const INSTRUCTIONS: Record<Mode, string> = {
  play: "",
  "arrange-start": "Tap two tiles to exchange them.",
  "arrange-goal": "Exchange tiles to make your goal.",
  "open-cells": "Tap the cells that may hold anything.",
  "mark-alike": "Tap tiles that look the same.",
};

/** Changes what a tap on a tile does, and brings the tiles into view. */
export function enterMode(store: Store, mode: Mode): void {
  store.set({ ...AT_REST, mode, beneath: store.scene.puzzle.target });
  revealTiles();
}

/** Connects the buttons that act on the board on show. */
export function connectTools(store: Store, solver: Solver): void {
  const caption = byId("caption", HTMLElement);

  /** Runs a search, unless something must be put right first: then the focus goes there. */
  const whenSound = (action: () => void) => {
    const blocker = blockerOf(store.scene);
    if (blocker) store.set({ ...AT_REST, mode: "play" });
    else action();
    if (blocker) document.querySelector<HTMLElement>(blocker)?.focus();
    else revealTiles();
  };
  const goTo = (step: Step | undefined, word: string) => {
    if (store.goTo(step?.id)) announce(`${word}. ${countMade(store.scene)}.`);
  };

  const solve = button("solve", () =>
    whenSound(() => {
      solver.solve();
      // Safari gives a pressed button no focus, and a text field would keep the arrow keys.
      solve.focus({ preventScroll: true });
    }),
  );
  const hint = button("hint", () => whenSound(() => solver.hint()));
  const undo = button("undo", () => goTo(store.scene.history.past.at(-1), "Undone"));
  const redo = button("redo", () => goTo(store.scene.history.future[0], "Redone"));
  const nextGroup = button("next-group", () => store.set({ picked: undefined }));
  const arrange = button("arrange", () => {
    enterMode(store, store.scene.mode === "play" ? "arrange-start" : "play");
  });

  store.watch((scene, before) => {
    const { mode, history } = scene;
    const inPlay = mode === "play";
    setText(caption, INSTRUCTIONS[mode] || countMade(scene));
    caption.classList.toggle("instruction", !inPlay);
    setText(arrange, inPlay ? "Arrange" : "Done");
    arrange.className = inPlay ? "quiet" : "";
    hint.hidden = !inPlay;
    nextGroup.hidden = mode !== "mark-alike";
    redo.classList.toggle("unneeded", history.future.length === 0);
    setDisabled(undo, history.past.length === 0);
    setDisabled(redo, history.future.length === 0);
    setDisabled(hint, scene.solved);
    setDisabled(nextGroup, scene.picked === undefined);
    if (!inPlay && before && mode !== before.mode) announce(INSTRUCTIONS[mode]);
  });
}

function countMade({ made, metric }: Scene): string {
  return countInWords(costOf(made, metric), metric);
}

/** A selector for the control that puts right what stands in the way of a search. */
function blockerOf({ boardReading, puzzle: { obstacle } }: Scene): string | undefined {
  if (boardReading?.mistake) return "#board-text";
  return obstacle && (obstacle.kind === "unreadable" ? "#goal-text" : "#offers button");
}
