// The share link, `#board=2,3,4/1,5,0/7,6,8&goal=standard&moves=dlur`, to and from the state.

import { type Board, formatMoves } from "slidewise";
import { readBoard, readGoal, writeBoard } from "./board-text.js";
import { type Change, GOAL_NAMES, type State, withGoal, withStart } from "./state.js";
import { timelineOf } from "./timeline.js";
import { errorInWords } from "./words.js";

/** The part of the address from `#` on. */
export function writeLink({ start, goal, timeline }: State): string {
  const write = (board: Board) => writeBoard(board, ",", "/");
  const moves = timeline.moves && `&moves=${timeline.moves}`;
  return `#board=${write(start)}&goal=${typeof goal === "string" ? goal : write(goal)}${moves}`;
}

/** The puzzle in a link. Of a damaged link it is the sound part, with a notice. */
export function readLink(hash: string): Change {
  const fields = new URLSearchParams(hash.slice(1));
  const boardText = fields.get("board");
  if (!boardText) return { notice: "This link is damaged: it holds no board." };
  const { board, mistake } = readBoard(boardText);
  if (!board) return { notice: damaged("its board was left out", mistake) };
  const start: Change = { ...withGoal("standard"), ...withStart(board), mode: "play" };

  const goalText = fields.get("goal") || "standard";
  const goal =
    GOAL_NAMES.find((name) => name === goalText.toLowerCase()) ?? readGoal(goalText, board).board;
  if (!goal) {
    const cause = `Its goal is neither a board nor one of ${GOAL_NAMES.join(", ")}.`;
    return { ...start, notice: damaged("the standard goal is in use", cause) };
  }

  try {
    const moves = formatMoves(board, fields.get("moves") ?? "", "blank");
    return { ...start, goal, timeline: timelineOf(moves) };
  } catch (error) {
    return { ...start, goal, notice: damaged("its moves were left out", errorInWords(error)) };
  }
}

function damaged(outcome: string, cause: string): string {
  return `This link is damaged, so ${outcome}. ${cause}`;
}
