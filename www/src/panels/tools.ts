// Solve and Teach me, and the row under the board: the count, Restart, Undo, Redo, Hint and Arrange.

import type { Step } from "../state/history.js";
import { costOf } from "../state/moves.js";
import { patched } from "../state/patch.js";
import * as requests from "../state/requests.js";
import { isBackAtOpening, type Scene } from "../state/scene.js";
import { AT_REST, type Mode } from "../state/state.js";
import type { Store } from "../state/store.js";
import { UNPLAYED } from "../state/work.js";
import { countInWords } from "../words.js";
import { announce, button, byId, revealTiles, setDisabled, setText } from "./dom.js";
import { teach } from "./lesson.js";

const INSTRUCTIONS: Record<Mode, string> = {
  play: "",
  "arrange-start": "Tap two tiles to exchange them.",
  "arrange-goal": "Exchange tiles to make your goal.",
  "open-cells": "Tap the cells that may hold anything.",
  "mark-alike": "Tap tiles that look the same.",
};

/** Changes what a tap on a tile does, and brings the tiles into view. */
export function enterMode(store: Store, mode: Mode, checking = false): void {
  store.show({ ...AT_REST, mode, checking, beneath: store.scene.puzzle.target });
  revealTiles();
}

/** Connects the buttons that act on the board on show. */
export function connectTools(store: Store): void {
  const caption = byId("caption", HTMLElement);

  /** Does something, unless the puzzle must be put right first: then the focus goes there. */
  const whenSound = (action: () => void) => {
    const blocker = blockerOf(store.scene);
    if (blocker) store.show({ ...AT_REST, mode: "play" });
    else action();
    if (blocker) document.querySelector<HTMLElement>(blocker)?.focus();
    else revealTiles();
  };
  const goTo = (step: Step | undefined, word: string) => {
    if (store.goTo(step?.id)) announce(`${word}. ${countMade(store.scene)}.`);
  };

  const solve = button("solve", () =>
    whenSound(() => {
      requests.solve(store);
      // Safari gives a pressed button no focus, and a text field would keep the arrow keys.
      solve.focus({ preventScroll: true });
    }),
  );
  button("teach", () => whenSound(() => teach(store)));
  const hint = button("hint", () => whenSound(() => requests.hint(store)));
  const restart = button("restart", () => {
    store.change(patched(store.scene.work, { play: UNPLAYED }));
    announce("Back at the start.");
  });
  const undo = button("undo", () => goTo(store.scene.history.past.at(-1), "Undone"));
  const redo = button("redo", () => goTo(store.scene.history.future[0], "Redone"));
  const nextGroup = button("next-group", () => store.show({ picked: undefined }));
  const arrange = button("arrange", () => {
    enterMode(store, store.scene.view.mode === "play" ? "arrange-start" : "play");
  });

  store.watch((scene, before) => {
    const { history, view, place, work } = scene;
    const inPlay = view.mode === "play";
    setText(caption, INSTRUCTIONS[view.mode] || countMade(scene));
    caption.classList.toggle("instruction", !inPlay);
    setText(arrange, inPlay ? "Arrange" : "Done");
    arrange.className = inPlay ? "quiet" : "";
    hint.hidden = restart.hidden = !inPlay;
    nextGroup.hidden = view.mode !== "mark-alike";
    restart.classList.toggle("unneeded", work.play.game === "");
    redo.classList.toggle("unneeded", history.future.length === 0);
    setDisabled(restart, work.play.game === "");
    setDisabled(undo, history.past.length === 0 || isBackAtOpening(scene));
    setDisabled(redo, history.future.length === 0);
    setDisabled(hint, place.solved);
    setDisabled(nextGroup, view.picked === undefined);
    if (!inPlay && before && view.mode !== before.view.mode) announce(INSTRUCTIONS[view.mode]);
  });
}

function countMade({ place, puzzle: { rules } }: Scene): string {
  return countInWords(costOf(place.made, rules.metric), rules.metric);
}

/** A selector for the control that puts right what stands in the way of a search. */
function blockerOf({ boardReading, puzzle: { obstacle } }: Scene): string | undefined {
  if (boardReading?.mistake) return "#board-text";
  return obstacle && (obstacle.kind === "unreadable" ? "#goal-text" : "#offers button");
}
