// The share link, `#board=2,3,4/1,5,0/7,6,8&goal=standard&moves=dlur`, to and from the work.

import { type Board, formatMoves, isSolvable } from "slidewise";
import { readBoard, writeAlike, writeBoard, writeForField } from "../state/board-text.js";
import { puzzleOf } from "../state/puzzle.js";
import type { Scene } from "../state/scene.js";
import { type Edit, GOAL_NAMES, type Work, withReplay, workOn } from "../state/work.js";
import { errorInWords } from "../words.js";

/** The puzzle in a link. Of a damaged link it is the sound part, with a notice. */
export interface Opened {
  readonly work?: Work;
  readonly notice?: string | undefined;
}

/** The fields beside `board`. Each has a reader, which throws, and what comes of damage to it. */
const FIELDS: [name: string, read: (text: string, start: Board) => Edit, outcome: string][] = [
  ["goal", readGoal, "the standard goal is in use"],
  ["metric", readMetric, "moves are counted"],
  ["alike", readAlike, "its look-alike tiles were left out"],
  ["moves", readMoves, "its moves were left out"],
];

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
  const boardText = fields.get("board");
  if (!boardText) return { notice: "This link is damaged: it holds no board." };
  const { board, mistake } = readBoard(boardText);
  if (!board) return { notice: damaged("its board was left out", mistake) };

  let work = workOn(board);
  const notices: string[] = [];
  for (const [name, read, outcome] of FIELDS) {
    const text = fields.get(name);
    try {
      if (text) work = { ...work, ...read(text, board) };
    } catch (error) {
      notices.push(damaged(outcome, errorInWords(error)));
    }
  }
  return { work, notice: notices.join(" ") || undefined };
}

function writeGoal({ goal, puzzle: { obstacle, rules } }: Scene): string {
  if (goal !== "own") return goal;
  if (obstacle?.kind === "size") return writeBoard(obstacle.goal);
  return obstacle?.kind === "unreadable" ? "" : rules.goal;
}

function readGoal(text: string, start: Board): Edit {
  const name = GOAL_NAMES.find((known) => known === text.toLowerCase());
  if (name) return { goal: name };
  const { obstacle, finished } = puzzleOf({ ...workOn(start), goal: "own", ownGoal: text });
  if (obstacle?.kind === "unreadable") {
    throw new Error(`its goal is neither a board nor one of ${GOAL_NAMES.join(", ")}`);
  }
  const ownGoal = writeForField(obstacle?.kind === "size" ? obstacle.goal : finished);
  return { goal: "own", ownGoal };
}

function readMetric(text: string): Edit {
  if (text === "moves" || text === "slides") return { metric: text };
  throw new Error("its metric is neither moves nor slides");
}

function readAlike(text: string, start: Board): Edit {
  if (!/^\d+([,/]\d+)*$/.test(text)) throw new Error("they are written like 1,2,3/7,8");
  const groups = text.split("/").map((group) => group.split(",").map(Number));
  // The package refuses groups that do not suit the board.
  isSolvable(start, "standard", { alike: groups });
  return { alike: groups.filter((group) => group.length > 1) };
}

function readMoves(text: string, start: Board): Edit {
  return withReplay("link", "", formatMoves(start, text, "blank"));
}

function damaged(outcome: string, cause: string): string {
  return `This link is damaged, so ${outcome}. ${cause}`;
}
