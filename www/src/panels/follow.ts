// The screen for someone with a puzzle in their other hand: one instruction, and a Next that stays put.

import { count } from "../state/requests.js";
import { isNumbered, type Scene } from "../state/scene.js";
import { AT_REST } from "../state/state.js";
import type { Store } from "../state/store.js";
import { numberInWords } from "../words.js";
import { shorterOffer } from "./answer-report.js";
import { announce, button, byId, setDisabled, setOffers, setText } from "./dom.js";
import { instruction, progressOf, stepBy } from "./player.js";
import { elementOf, GROUP, markPlace, tokensOf } from "./tokens.js";

/** The list shows the group of the next step, and the one after. */
const LISTED = 2 * GROUP;

/** Connects Follow, and its screen. */
export function connectFollow(store: Store): void {
  const upcoming = byId("upcoming", HTMLElement);
  const slides = byId("follow-slides", HTMLInputElement);
  const back = button("follow-back", () => stepBy(store, -1));
  const next = button("next", () => stepBy(store, 1));
  button("open-follow", () => store.show({ ...AT_REST, screen: "follow", notice: undefined }));
  slides.addEventListener("change", () => count(store, slides.checked ? "slides" : "moves"));

  store.watch((scene, before) => {
    if (scene.screen !== "follow") return;
    const { place, puzzle } = scene;
    setText(byId("progress", HTMLElement), progressInWords(scene));
    setText(byId("instruction", HTMLElement), instruction(scene));
    setDisabled(back, place.made === "");
    setDisabled(next, place.ahead === "");
    slides.checked = puzzle.rules.metric === "slides";
    setOffers(byId("follow-offers", HTMLElement), [!place.solved && shorterOffer(store)]);
    const isDrawn = before?.screen === "follow" && isNumbered(scene) === isNumbered(before);
    if (isDrawn && place === before.place) return;

    const [made, all] = progressOf(scene);
    const first = Math.max(0, GROUP * Math.floor(Math.min(made, all - 1) / GROUP));
    upcoming.replaceChildren(
      ...tokensOf(scene, "numbers")
        .slice(first, first + LISTED)
        .map(elementOf),
    );
    markPlace(upcoming, made - first);
    // A step announces itself.
    const isStep = before?.screen === "follow" && place.made !== before.place.made;
    if (!isStep) announce(`${instruction(scene)}. ${progressInWords(scene)}.`);
  });
}

/** "18 of 59", for the step that the instruction names. */
function progressInWords(scene: Scene): string {
  const [made, all] = progressOf(scene);
  if (scene.place.followed?.awaited) return "Searching";
  return [Math.min(made + 1, all), all].map(numberInWords).join(" of ");
}
