// What a person has made: a puzzle, their game, and their place in a replay. Undo restores it whole.

import type { Board, GoalName, Metric } from "slidewise";

/** The goals that have a name. */
export const GOAL_NAMES: readonly GoalName[] = ["standard", "blank-first", "spiral"];

/** One step of the history. All but `choices` belongs to one puzzle, and leaves with it. */
export interface Work {
  readonly choices: Choices;
  readonly setup: Setup;
  readonly source: Source;
  readonly look: Look;
  readonly play: Play;
}

/** What the person has chosen, and a new board therefore begins with. */
export interface Choices {
  readonly goal: GoalName | "own";
  /** The text of their own goal. It is kept while another goal is in use. */
  readonly ownGoal: string;
  readonly metric: Metric;
}

/** What decides which moves are an answer, and how good a one. */
export interface Setup extends Choices {
  readonly start: Board;
  /** Groups of two or more tiles that look the same. */
  readonly alike: number[][];
}

/** Where the board came from. */
export interface Source {
  /** What was typed as the board, right or wrong. Without it, the page writes the text. */
  readonly boardDraft?: string | undefined;
  /** The goal as typed, while it and the board repeat tiles. `ownGoal` has them told apart. */
  readonly goalDraft?: string | undefined;
  /** Whether the page shuffled it, so that it is no copy of a real puzzle. */
  readonly dealt?: boolean | undefined;
  readonly origin?: Origin | undefined;
}

/** The screenshot or photo that a board was read from. */
export interface Origin {
  readonly kind: "numbers" | "picture";
  /** The name on the shelf of the reading, so that it can be adjusted. */
  readonly draft: string;
  /** The name of its cells, cut out: put together as the tiles' picture, or as they lie to compare. */
  readonly image: string | undefined;
  /** The cells of the start that a person has yet to check. */
  readonly doubtful: readonly number[];
}

/** What the tiles show. */
export interface Look {
  /** The name, in `State.pictureUrls`, of a picture of the finished puzzle. */
  readonly picture?: string | undefined;
  /** Whether numbers are shown over it. */
  readonly numbers: boolean;
}

/** The moves on the board. */
export interface Play {
  /** The player's moves from the start. No replay changes them. */
  readonly game: string;
  readonly replay?: Replay | undefined;
  /** Whether the board shows the replay rather than the game. */
  readonly following: boolean;
}

/**
 * Moves on show, which change only when the person asks: the solver's, a link's, a finished game,
 * the way round a mistake, or moves that are tried out beside a finished game.
 */
export interface Replay {
  readonly kind: "answer" | "link" | "game" | "mistake" | "trial";
  /** From the start. */
  readonly moves: string;
  /** How many of them are the player's, before the solver's begin. */
  readonly from: number;
  /** How many of them have been made. */
  readonly position: number;
  /** Whether a search is yet to give the rest of them. */
  readonly awaited?: boolean | undefined;
}

/** No moves yet. */
export const UNPLAYED: Play = { game: "", replay: undefined, following: false };

/** The choices of a first visit. */
export const USUAL_CHOICES: Choices = { goal: "standard", ownGoal: "", metric: "moves" };

/** An untouched puzzle, with nothing of any other. */
export function workOn(start: Board, choices = USUAL_CHOICES): Work {
  const setup = { ...choices, start, alike: [] };
  return { choices, setup, source: {}, look: { numbers: true }, play: UNPLAYED };
}

/** Whether any moves have been made or found. */
export function isBegun({ play }: Work): boolean {
  return play.game !== "" || play.replay !== undefined;
}

/** The origin, if the tiles show its picture. */
export function pictureOrigin({ source: { origin }, look }: Work): Origin | undefined {
  return look.picture !== undefined && look.picture === origin?.image ? origin : undefined;
}
