// Keeps each game, with its place in an answer, beyond its tab. Every tab is a player of its own,
// and writes only under its own name, so two tabs cannot overwrite each other.

import type { Metric } from "slidewise";
import { sameBoard } from "../state/board-text.js";
import { ofThisPuzzle, stepsOf } from "../state/history.js";
import { patched } from "../state/patch.js";
import type { Scene } from "../state/scene.js";
import type { Store } from "../state/store.js";
import { isBegun, type Work } from "../state/work.js";
import { type Lasting, lastingOf, within } from "./lasting.js";
import { addressOf, writeLink } from "./link.js";

const PREFIX = "slidewise-game-1";
/** Beyond this many, the one that was played longest ago gives way. */
const MOST_GAMES = 30;
/** How many steps to keep on each side of the present. Each is tried until one fits. */
const REACHES = [50, 0];
const WRITE_DELAY_MS = 300;

/** One player's game at one puzzle. */
export interface Game {
  readonly player: string;
  /** The puzzle's link without its metric, since a game goes on through a change of count. */
  readonly puzzle: string;
  /** The links that open it: one for each count that it has had, and the tab's address. */
  readonly links: readonly string[];
  /** When it last changed. */
  readonly time: number;
  readonly solved: boolean;
  readonly state: Lasting;
}

/** The games on this device, the latest first. */
export function keptGames(): Game[] {
  const keys = unlessOff(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)));
  return (keys ?? [])
    .flatMap((key) => unlessOff(() => read(key)) ?? [])
    .sort((first, second) => second.time - first.time);
}

/** All the work in them, whose pictures must stay too. */
export function keptWork(): Work[] {
  return keptGames().flatMap(worksOf);
}

/** It throws for a game that is damaged. */
function read(key: string): Game {
  const game: Game = JSON.parse(localStorage[key]);
  worksOf(game).forEach(isBegun);
  return { ...game, links: [...game.links] };
}

function worksOf({ state }: Game): Work[] {
  return stepsOf(state.history).map(({ work }) => work);
}

/**
 * Keeps the store's games from now on. The one on show goes on from the game of `predecessor`, and
 * takes its place. If that tab is still open, it writes its own again as it is left.
 */
export function keepGames(store: Store, player: string, predecessor: string | undefined): void {
  let time = Date.now();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const write = (scene = store.scene) => {
    clearTimeout(timer);
    timer = undefined;
    return keep(scene, player, time);
  };
  if (write() && predecessor)
    forget({ player: predecessor, puzzle: linkCounting(store.scene.work) });

  store.watch((scene, before) => {
    if (!before) return;
    if (timer !== undefined && scene.work.setup !== before.work.setup) write(before);
    if (scene.work === before.work && scene.screen === before.screen) return;
    time = Date.now();
    timer ??= setTimeout(() => write(), WRITE_DELAY_MS);
  });
  addEventListener("pagehide", () => write());
  document.addEventListener("visibilitychange", () => write());
}

/** Says whether the game was kept. A puzzle that was only looked at is none. */
function keep(scene: Scene, player: string, time: number): boolean {
  const history = ofThisPuzzle(scene.history);
  const isPlayed = (work: Work) => isBegun(work) && sameBoard(work.setup.start, scene.puzzle.start);
  if (!stepsOf(history).some(({ work }) => isPlayed(work))) return false;
  const puzzle = linkCounting(scene.work);
  const metrics = new Set(stepsOf(history).map(({ work }) => work.setup.metric));
  const links = [...metrics].map((metric) => linkCounting(scene.work, metric));
  links.push(addressOf(scene));
  const key = keyOf({ player, puzzle });
  const isNew = unlessOff(() => localStorage.getItem(key)) === null;
  if (isNew)
    keptGames()
      .slice(MOST_GAMES - 1)
      .forEach(forget);
  const tryToKeep = (reach: number) => {
    const state = lastingOf(scene, within(history, reach));
    const game: Game = { player, puzzle, links, time, solved: scene.place.solved, state };
    localStorage.setItem(key, JSON.stringify(game));
    return true;
  };
  if (REACHES.some((reach) => unlessOff(() => tryToKeep(reach)))) return true;
  // Storage is full, so the oldest games make room.
  return keptGames()
    .reverse()
    .some((old) => keyOf(old) !== key && forget(old) && unlessOff(() => tryToKeep(0)));
}

function linkCounting(work: Work, metric: Metric = "moves"): string {
  return writeLink(patched(work, { setup: { metric } }));
}

function keyOf({ player, puzzle }: Pick<Game, "player" | "puzzle">): string {
  return `${PREFIX} ${player} ${puzzle}`;
}

function forget(game: Pick<Game, "player" | "puzzle">): true {
  localStorage.removeItem(keyOf(game));
  return true;
}

/** Storage may be off or full. The game then lasts as long as its tab. */
function unlessOff<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
