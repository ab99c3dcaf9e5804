// The share link, `#board=2,3,4/1,5,0/7,6,8&goal=standard&moves=dlur`, to and from the work.

import { parsePuzzle } from "slidewise";
import { readText, writeAlike, writeBoard, writeForField } from "../state/board-text.js";
import { withChoice, workOf } from "../state/edits.js";
import { puzzleOf } from "../state/puzzle.js";
import type { Scene } from "../state/scene.js";
import type { Notice } from "../state/state.js";
import type { Choices, Setup, Work } from "../state/work.js";
import { errorInWords } from "../words.js";

/** The puzzle in a link. Of a damaged link it is the sound part, with a notice. */
export interface Opened {
  readonly work?: Work;
  readonly notice?: Notice | undefined;
}

/** The fields beside `board`, each with what comes of damage to it. */
const OUTCOMES = {
  goal: "the standard goal is in use",
  metric: "moves are counted",
  alike: "its look-alike tiles were left out",
  moves: "its moves were left out",
};

/** The part of the address from `#` on. */
export function writeLink({ setup }: Work, moves = ""): string {
  const fields = {
    board: writeBoard(setup.start),
    goal: writeGoal(setup),
    metric: setup.metric === "moves" ? "" : setup.metric,
    alike: writeAlike(setup.alike),
    moves,
  };
  const filled = Object.entries(fields).filter(([, value]) => value !== "");
  return `#${filled.map((field) => field.join("=")).join("&")}`;
}

/** The link to share. Its moves are the answer on show, or else the person's game. */
export function linkOf({ work, place: { followed } }: Scene, withMoves: boolean): string {
  const isAnswer = followed?.kind === "answer" || followed?.kind === "link";
  return writeLink(work, !withMoves ? "" : isAnswer ? followed.moves : work.play.game);
}

/** Moves are in the address only by choice: this person's, or that of whoever sent them. */
export function addressOf(scene: Scene): string {
  return linkOf(scene, scene.view.sharesMoves || scene.place.followed?.kind === "link");
}

/** Reads the part of an address from `#` on. */
export function readLink(hash: string, choices: Choices): Opened {
  const fields = new URLSearchParams(hash.slice(1));
  const board = fields.get("board");
  if (!board) return { notice: { text: "This link is damaged: it holds no board." } };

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
  if (!parsed) return { notice: { text: damaged("its board was left out", mistake) } };

  let work = workOf(parsed, choices);
  // A goal that is written out stays one's own, even if it has a name or does not fit the board.
  const goal = fields.get("goal") ?? "";
  const own = damage.has("goal") ? misfit(work, goal) : /\d/.test(goal) && parsed.options.goal;
  if (own) {
    work = withChoice(work, { goal: "own", ownGoal: writeForField(own) });
    damage.delete("goal");
  }
  const text = [...damage.values()].join(" ");
  return { work, notice: text ? { text } : undefined };
}

function writeGoal(setup: Setup): string {
  if (setup.goal !== "own") return setup.goal;
  const { obstacle, rules } = puzzleOf(setup);
  if (obstacle?.kind === "size") return writeBoard(obstacle.goal);
  return obstacle?.kind === "unreadable" ? "" : rules.goal;
}

/** The goal, if it is a board of another size. */
function misfit(work: Work, ownGoal: string) {
  const { obstacle } = puzzleOf({ ...work.setup, goal: "own", ownGoal });
  return obstacle?.kind === "size" && obstacle.goal;
}

function damaged(outcome: string, cause: string): string {
  return `This link is damaged, so ${outcome}. ${cause}`;
}
