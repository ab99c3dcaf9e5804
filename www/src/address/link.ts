// The share link, `#board=2,3,4/1,5,0/7,6,8&goal=standard&moves=dlur`, to and from the work.

import { parsePuzzle } from "slidewise";
import { readText, writeAlike, writeBoard, writeForField } from "../state/board-text.js";
import { withPuzzle } from "../state/edits.js";
import { puzzleOf } from "../state/puzzle.js";
import type { Scene } from "../state/scene.js";
import { type Work, workOn } from "../state/work.js";
import { errorInWords } from "../words.js";

/** The puzzle in a link. Of a damaged link it is the sound part, with a notice. */
export interface Opened {
  readonly work?: Work;
  readonly notice?: string | undefined;
}

/** The fields beside `board`, each with what comes of damage to it. */
const OUTCOMES = {
  goal: "the standard goal is in use",
  metric: "moves are counted",
  alike: "its look-alike tiles were left out",
  moves: "its moves were left out",
};

/** The part of the address from `#` on. */
export function writeLink(scene: Scene, withMoves: boolean): string {
  const { start, metric, alike, followed, game } = scene;
  const fields = {
    board: writeBoard(start),
    goal: writeGoal(scene),
    metric: metric === "moves" ? "" : metric,
    alike: writeAlike(alike),
    moves: withMoves ? (followed?.moves ?? game) : "",
  };
  const filled = Object.entries(fields).filter(([, value]) => value !== "");
  return `#${filled.map((field) => field.join("=")).join("&")}`;
}

/** Reads the part of an address from `#` on. */
export function readLink(hash: string): Opened {
  const fields = new URLSearchParams(hash.slice(1));
  const board = fields.get("board");
  if (!board) return { notice: "This link is damaged: it holds no board." };

  const sound = new URLSearchParams({ board });
  const damage = new Map<string, string>();
  for (const [name, outcome] of Object.entries(OUTCOMES)) {
    try {
      sound.set(name, fields.get(name) ?? "");
      parsePuzzle(`#${sound}`);
    } catch (error) {
      sound.delete(name);
      damage.set(name, damaged(outcome, errorInWords(error)));
    }
  }
  const { parsed, mistake = "" } = readText(`#${sound}`);
  if (!parsed) return { notice: damaged("its board was left out", mistake) };

  let work = { ...workOn(parsed.board), ...withPuzzle(parsed) };
  // A goal that is written out stays one's own, even if it has a name or does not fit the board.
  const goal = fields.get("goal") ?? "";
  const own = damage.has("goal") ? misfit(work, goal) : /\d/.test(goal) && parsed.options.goal;
  if (own) {
    work = { ...work, goal: "own", ownGoal: writeForField(own) };
    damage.delete("goal");
  }
  return { work, notice: [...damage.values()].join(" ") || undefined };
}

function writeGoal({ goal, puzzle: { obstacle, rules } }: Scene): string {
  if (goal !== "own") return goal;
  if (obstacle?.kind === "size") return writeBoard(obstacle.goal);
  return obstacle?.kind === "unreadable" ? "" : rules.goal;
}

/** The goal, if it is a board of another size. */
function misfit(work: Work, ownGoal: string) {
  const { obstacle } = puzzleOf({ ...work, goal: "own", ownGoal });
  return obstacle?.kind === "size" && obstacle.goal;
}

function damaged(outcome: string, cause: string): string {
  return `This link is damaged, so ${outcome}. ${cause}`;
}
