// `slidewise/element`: defines `<slide-puzzle>`, wherever there is a document.

import { SlidePuzzle } from "./slide-puzzle.js";

export type { MoveDetail, PickDetail } from "./slide-puzzle.js";
export { SlidePuzzle };

declare global {
  interface HTMLElementTagNameMap {
    "slide-puzzle": SlidePuzzle;
  }
}

if (typeof customElements !== "undefined" && !customElements.get("slide-puzzle")) {
  customElements.define("slide-puzzle", SlidePuzzle);
}
