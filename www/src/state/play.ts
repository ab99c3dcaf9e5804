// Changes of the game and of the replay.

import { patched } from "./patch.js";
import { isSolvedBy } from "./puzzle.js";
import type { Scene } from "./scene.js";
import type { Replay, Work } from "./work.js";

/** Shows a replay. */
export function following(work: Work, replay: Replay): Work {
  return patched(work, { play: { replay, following: true } });
}

/** Shows the moves `ahead`, from the place after those `made`. */
export function withReplay(work: Work, kind: Replay["kind"], made: string, ahead: string): Work {
  return following(work, { kind, moves: made + ahead, from: made.length, position: made.length });
}

/** Goes on from the moves `made` by another answer: `ahead`, or the one that a search will give. */
export function withAnswerFrom({ work, place }: Scene, made: string, ahead?: string): Work {
  const position = made.length;
  const from = Math.min(
    place.followed?.kind === "answer" ? place.followed.from : position,
    position,
  );
  const moves = made + (ahead ?? "");
  return following(work, { kind: "answer", moves, from, position, awaited: ahead === undefined });
}

/** Shows the game, and drops the replay. */
export function withoutReplay(work: Work): Work {
  return patched(work, { play: { replay: undefined, following: false } });
}

/** Makes these moves the game. An answer that is left behind can be gone back to. */
export function withGame(work: Work, game: string): Work {
  const { replay } = work.play;
  const worthReturning = (replay?.kind === "answer" || replay?.kind === "link") && !replay.awaited;
  const left = worthReturning ? replay : undefined;
  return patched(work, { play: { game, replay: left, following: false } });
}

/** Shows the board after `made`, which a hand has just reached. */
export function withHandMoves({ work, puzzle, place: { followed }, screen }: Scene, made: string) {
  if (screen === "lesson") return withGame(work, made);
  const { game } = work.play;
  const wins = isSolvedBy(puzzle, made);
  const reviewing = followed?.kind === "game" || followed?.kind === "mistake";
  if (followed?.moves.startsWith(made) && (reviewing || !wins)) {
    return following(work, { ...followed, position: made.length });
  }
  // A game that is finished or under review gives way only to another that is finished.
  const goesOn = made.startsWith(game);
  const finished = game !== "" && isSolvedBy(puzzle, game);
  if (wins) return finished && goesOn ? withoutReplay(work) : withGame(work, made);
  const isTrial = finished || followed?.kind === "trial" || (reviewing && !goesOn);
  return isTrial ? withReplay(work, "trial", made, "") : withGame(work, made);
}
