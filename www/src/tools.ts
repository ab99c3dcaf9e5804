// Solve, and the row under the board: the move count, Undo, Hint and Arrange.

import { takeBack } from "./board-actions.js";
import { announce, button, byId, revealTiles, setDisabled, setText } from "./dom.js";
import type { Scene } from "./scene.js";
import type { Solver } from "./solver.js";
import { AT_REST } from "./state.js";
import type { Store } from "./store.js";
import { movesInWords } from "./words.js";

const ARRANGE_CAPTIONS = {
  "arrange-start": "Tap two tiles to exchange them.",
  "arrange-goal": "Arrange the tiles as your goal.",
};

/** Connects the buttons that act on the board on show. */
export function connectTools(store: Store, solver: Solver): void {
  const caption = byId("caption", HTMLElement);

  /** Runs a search, unless something must be put right first: then the focus goes there. */
  const whenSound = (action: () => void) => {
    const blocker = blockerOf(store.scene);
    if (blocker) {
      document.querySelector<HTMLElement>(blocker)?.focus();
      return;
    }
    store.update({ mode: "play" });
    action();
    revealTiles();
  };

  button("solve", () => whenSound(() => solver.solve()));
  const hint = button("hint", () => whenSound(() => solver.hint()));
  const undo = button("undo", () => takeBack(store));
  const arrange = button("arrange", () => {
    store.update({ ...AT_REST, mode: store.scene.mode === "play" ? "arrange-start" : "play" });
  });

  store.watch(({ mode, timeline, solved }, before) => {
    const inPlay = mode === "play";
    setText(caption, inPlay ? movesInWords(timeline.position) : ARRANGE_CAPTIONS[mode]);
    setText(arrange, inPlay ? "Arrange" : "Done");
    arrange.className = inPlay ? "quiet" : "";
    undo.hidden = hint.hidden = !inPlay;
    setDisabled(undo, timeline.undos.length === 0);
    setDisabled(hint, solved);
    if (!inPlay && before && mode !== before.mode) announce(ARRANGE_CAPTIONS[mode]);
  });
}

/** A selector for the control that puts right what stands in the way of a search. */
function blockerOf({ boardReading, goalReading, obstacle }: Scene): string | undefined {
  if (boardReading?.mistake) return "#board-text";
  if (goalReading?.mistake) return "#goal-text";
  return obstacle && "#fixes button";
}
