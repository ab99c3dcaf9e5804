// The card that stays beside a board until a person has checked what was read with doubt.

import { announce, byId, setOffers, setText } from "../panels/dom.js";
import { enterMode } from "../panels/tools.js";
import { patched } from "../state/patch.js";
import type { Scene } from "../state/scene.js";
import type { Store } from "../state/store.js";
import type { Origin, Work } from "../state/work.js";

/** Connects the card. `solveAfter` changes the work and solves, and `adjust` opens the dialog. */
export function connectDoubts(
  store: Store,
  solveAfter: (work: Work) => void,
  adjust: (origin: Origin) => void,
): void {
  const card = byId("doubts", HTMLElement);
  const text = byId("doubts-text", HTMLElement);
  const image = byId("doubts-image", HTMLImageElement);

  store.watch((scene, before) => {
    const { work, pictureUrls, view } = scene;
    const { origin } = work.source;
    card.hidden = !origin?.doubtful.length;
    document.body.classList.toggle("doubting", !card.hidden);
    if (!origin || card.hidden) return;
    const url = pictureUrls[origin.image ?? ""];
    image.hidden = !url;
    if (url && image.src !== url) image.src = url;
    setText(text, inWords(scene, origin));
    if (origin !== before?.work.source.origin) announce(inWords(scene, origin));

    const confirm = () =>
      solveAfter(patched(work, { source: { origin: { ...origin, doubtful: [] } } }));
    // A wrong number shows on the board, but a wrong piece only in the picture that they make.
    const onBoard = origin.kind === "numbers";
    setOffers(byId("doubts-offers", HTMLElement), [
      { label: "Looks right", accept: confirm },
      onBoard && view.mode !== "arrange-start"
        ? { label: "Correct", accept: () => enterMode(store, "arrange-start") }
        : { label: onBoard ? "Adjust" : "Correct", accept: () => adjust(origin) },
    ]);
  });
}

function inWords({ puzzle, view }: Scene, { kind, doubtful: { length } }: Origin): string {
  const thing = kind === "numbers" ? "tile" : "piece";
  const marked = length === 1 ? `marked ${thing}` : `${length} marked ${thing}s`;
  // In play, the result's own card says this.
  const unsolvable = view.mode !== "play" && puzzle.obstacle?.kind === "unsolvable";
  return `Check the ${marked}.${unsolvable ? " This board is unsolvable." : ""}`;
}
