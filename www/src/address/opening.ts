// What the page opens with: what its tab saved, a game that was kept, a link, or a new shuffle.

import { shuffle } from "slidewise";
import { historyOf } from "../state/history.js";
import { type Patch, patched } from "../state/patch.js";
import { initialState, type Notice } from "../state/state.js";
import { Store } from "../state/store.js";
import { type Choices, UNPLAYED, USUAL_CHOICES, type Work, workOn } from "../state/work.js";
import { type Game, keptGames } from "./games.js";
import { restore } from "./lasting.js";
import { addressOf, type Opened, readLink } from "./link.js";

/** The puzzle at the present address. With no link there, it is a new shuffle. */
export function readAddress(choices: Choices): Opened {
  return location.hash ? readLink(location.hash, choices) : { work: newGame(choices) };
}

/** The store of a new tab, and the player whose game it goes on with, if it does. */
export function openTab(): { store: Store; player?: string } {
  const { work = newGame(USUAL_CHOICES), notice } = readAddress(USUAL_CHOICES);
  const fresh = new Store(patched(initialState(historyOf(work)), { view: { notice } }));
  const [game, other] = notice ? [] : gamesAt(location.hash && addressOf(fresh.scene));
  const store = game && restore(game.state);
  if (!store) return { store: fresh };
  const linked = { play: work.play, setup: { metric: work.setup.metric } };
  store.show({ notice: welcomeBack(store, location.hash ? linked : { play: UNPLAYED }, other) });
  return { store, player: game.player };
}

function newGame(choices: Choices): Work {
  const work = workOn(shuffle({ width: 3 }), { ...choices, goal: "standard" });
  return patched(work, { source: { dealt: true } });
}

/** The games at a link. With none, as when the app is started, it is the last one if unfinished. */
function gamesAt(link: string): Game[] {
  const games = keptGames();
  if (link) return games.filter((game) => game.links.includes(link));
  return games.slice(0, 1).filter((game) => !game.solved);
}

function welcomeBack(store: Store, untouched: Patch<Work>, other: Game | undefined): Notice {
  const work = patched(store.scene.work, untouched);
  const startOver = () => store.change(work, {}, { view: { notice: undefined } });
  const offers = [{ label: "Start over", accept: startOver }];
  if (other) {
    const { history, found } = other.state;
    const answers = { ...found.answers, ...store.scene.found.answers };
    const accept = () =>
      store.change(history.present.work, { opens: true }, { found: { answers } });
    offers.push({ label: "Your other game", accept });
  }
  return { text: "You are where you left off.", offers, passing: true };
}
