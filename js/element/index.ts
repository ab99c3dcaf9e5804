// `slidewise/element`: defines `<slide-puzzle>`, wherever there is a document.

import "./jsx.js";
import { SlidePuzzle } from "./slide-puzzle.js";

export type { MoveDetail, PickDetail } from "./events.js";
export { SlidePuzzle };

declare global {
  interface HTMLElementTagNameMap {
    "slide-puzzle": SlidePuzzle;
  }
}

if (typeof customElements !== "undefined" && !customElements.get("slide-puzzle")) {
  customElements.define("slide-puzzle", SlidePuzzle);
}
