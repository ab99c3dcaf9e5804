// The types of the public interface.

/** A valid board. Each side is from 2 to 100. */
export interface Board {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The tiles row by row, with 0 for the blank. */
  readonly tiles: readonly number[];
}

/** A board as text in any usual form, a flat list of numbers, a list of rows, or a {@link Board}. */
export type BoardInput = string | ArrayLike<number> | readonly ArrayLike<number>[] | Board;

/**
 * A goal that exists on every size.
 *
 * - `standard`: 1, 2, … with the blank last.
 * - `blank-first`: the blank, then 1, 2, …
 * - `spiral`: 1, 2, … clockwise inwards from the top left, with the blank at the end.
 * - `snail`: another name for `spiral`.
 */
export type GoalName = "standard" | "blank-first" | "spiral" | "snail";

/**
 * A goal by name, or as a board. A flat one takes its size from the start.
 *
 * `?` is a cell that may hold anything. A start and a goal may repeat tiles, if they hold the same.
 * What `parseGoal` gives keeps its `open` cells.
 */
export type GoalInput =
  | BoardInput
  | GoalName
  | ArrayLike<number | "?">
  | readonly ArrayLike<number | "?">[]
  | { readonly width: number; readonly height: number; readonly tiles: readonly (number | "?")[] };

/** What is counted. A slide moves a whole run of tiles, as one tap does: `rrd` is 2 slides. */
export type Metric = "moves" | "slides";

/**
 * A way of writing moves.
 *
 * - `blank`: where the blank goes, such as `rrd`.
 * - `tile`: where the tiles go, with counts, such as `L2U`.
 * - `numbers`: the tiles to slide, such as `4 5 6`.
 */
export type Notation = "blank" | "tile" | "numbers";

/** How to read a board, and which answer to give. */
export interface SolveOptions {
  /** The number of columns, for a flat list that is not square. */
  width?: number | undefined;
  /** The number that stands for the blank. The other tiles are numbered from 1 in their order. */
  blank?: number | undefined;
  /** Groups of tiles that look the same, so that any of them may end in another's place. */
  alike?: readonly ArrayLike<number>[] | undefined;
  /** What is counted. Default: `moves`. */
  metric?: Metric | undefined;
  /** The four letters, in the order that breaks ties between shortest answers. Default: `dlru`. */
  order?: string | undefined;
  /**
   * Which tables to build. It changes time and memory, never a shortest answer.
   *
   * - `auto`, the default: larger ones as the search needs them.
   * - `small`: never the large ones.
   * - `large`: the large ones at once.
   */
  tables?: "auto" | "small" | "large" | undefined;
}

/** The options of `search` and `review`. */
export interface SearchOptions extends SolveOptions {
  /** The goal. Default: `standard`. */
  goal?: GoalInput | undefined;
  /**
   * For `search`: the blank's letters for an answer to start from. The result never costs more.
   * Moves that do not end at the goal are `invalid-moves`.
   */
  from?: string | undefined;
  /**
   * Milliseconds from the call until it settles for the best answer so far; `Infinity` for no
   * limit. Default: none on the shortest sizes, which go up to 4x4, and elsewhere 2000 from
   * when a worker takes up the call.
   */
  timeLimit?: number | undefined;
  /** Stops the search at once, and rejects it with the signal's reason. */
  signal?: AbortSignal | undefined;
  /**
   * Gets the first answer, then shorter answers and higher bounds as they are found, and the node
   * count a few times a second. If it throws, the search stops and rejects with that error.
   */
  onProgress?: ((best: Solution) => void) | undefined;
}

/** All that a text or a link says. Tiles are numbered from 1, as `board` has them. */
export interface Puzzle {
  /** The start. Tiles that were written the same are different ones here, and `alike`. */
  board: Board;
  /** What makes `search(board, options)` solve this puzzle. */
  options: {
    /** As `parseGoal` gives it. */
    goal: Board & { readonly open: readonly number[] };
    metric: Metric;
    alike: number[][];
  };
  /** The blank's letters for the moves that came with it, or `""`. */
  moves: string;
}

/** An answer, and how good it is known to be. */
export interface Solution {
  /** Where the blank goes: `u`, `d`, `l` or `r` for each move. */
  moves: string;
  /** Their count in the metric. */
  cost: number;
  /** Whether no answer costs less: true exactly when `lowerBound` is `cost`. */
  shortest: boolean;
  /** No answer costs less than this. */
  lowerBound: number;
  /** The number of boards that the search has looked at. */
  nodes: number;
}

/** Where a game, or a submitted answer, lost ground. */
export interface Review {
  /** Whether the moves end at the goal. */
  solved: boolean;
  /** Their count in the metric. */
  cost: number;
  /** The best known answer from the start. */
  best: Solution;
  /** The moves or slides that lost ground, in order. On a board too hard to prove, stretches of them. */
  mistakes: {
    /** Where it starts in the moves, from 0. */
    index: number;
    /** What it added to the best total. */
    lost: number;
    /** A whole answer from the board before it, which is better by so much. */
    better: string;
    /** For a stretch: `moves` lead to the same board as those from `index` up to `end` do. */
    shortcut?: { end: number; moves: string };
  }[];
  /** Whether every distance behind `mistakes` is proven, so that none is missed or unjust. */
  proven: boolean;
}

/** One step of a lesson. Tiles are named as the board that was given names them. */
export interface Stage {
  /**
   * Which technique it is.
   *
   * - `fetch`: one tile goes to its place.
   * - `clear`: the last tile of a line makes way, since parking the one before it would trap it.
   * - `park`: the last tile but one goes to the corner, where the last belongs.
   * - `join`: one of those two goes behind the other.
   * - `turn-in`: the two go home together.
   * - `rotate`: the last three tiles go round their square.
   */
  kind: "fetch" | "clear" | "park" | "join" | "turn-in" | "rotate";
  /**
   * The one to three tiles that it is about, in the order that `text` names them. In `clear`, `park`
   * and `join`, only the first is steered.
   */
  tiles: number[];
  /** The blank's letters. It is never empty. */
  moves: string;
  /** Every tile that is home for good once the moves are made. */
  finished: number[];
  /** One plain sentence. */
  text: string;
}

/** Which textbook search to run, and how far. The goal is one whole board. */
export interface ExploreOptions extends Pick<SearchOptions, "goal" | "width" | "blank" | "signal"> {
  /** Breadth-first, depth-first, iterative deepening, greedy best-first, A* or IDA*. */
  algorithm: "bfs" | "dfs" | "ids" | "greedy" | "astar" | "idastar";
  /** For `greedy`, `astar` and `idastar` only. The blank does not count. Default: `manhattan`. */
  heuristic?: "misplaced" | "manhattan" | "linear-conflict" | undefined;
  /** The four letters, in the order that a node's children are made. Default: `dlru`. */
  order?: string | undefined;
  /** The most nodes to generate. Default: 2,000,000, or what fits in 256 MiB if that is less. */
  maxNodes?: number | undefined;
  /** How many of the nodes that are taken to list. Default: 0. */
  trace?: number | undefined;
}

/** What a textbook search found, and what it cost. */
export interface Exploration {
  /** The blank's letters. Absent if the limit came first. */
  moves?: string;
  /** The nodes whose children were made. */
  expanded: number;
  /** The children that were made, with those that were then dropped. */
  generated: number;
  /** The most boards that waited at once, or for `ids` and `idastar`, that were on the path. */
  frontier: number;
  /** The effective branching factor. Absent unless there is an answer of at least one move. */
  branching?: number;
  /** The first nodes that were taken, in that order. */
  trace: {
    board: Board;
    /** The moves from the start. */
    g: number;
    /** The estimate of the moves that are left, or 0 with no heuristic. */
    h: number;
    /** An index in this list. The start has none, and so marks each round of `ids` and `idastar`. */
    parent?: number;
  }[];
}
