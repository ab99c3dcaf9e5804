// What is counted, and which tiles look alike.

import type { Metric } from "slidewise";
import { withAlike } from "../state/edits.js";
import { count } from "../state/requests.js";
import type { Store } from "../state/store.js";
import { button, byId, setText, setValue } from "./dom.js";
import { enterMode } from "./tools.js";

/** Connects the choice of moves or slides, and the buttons for look-alike tiles. */
export function connectRules(store: Store): void {
  const metric = byId("metric", HTMLSelectElement);
  const note = byId("alike-note", HTMLElement);

  metric.addEventListener("change", () => count(store, metric.value as Metric));
  button("mark-alike", () => enterMode(store, "mark-alike"));
  const clear = button("clear-alike", () => store.change(withAlike(store.scene.work, [])));

  store.watch(({ work: { setup } }) => {
    const { length } = setup.alike;
    setValue(metric, setup.metric);
    clear.hidden = length === 0;
    const marked =
      length === 0 ? "" : ` ${length} ${length === 1 ? "group is" : "groups are"} marked.`;
    setText(note, `Tiles that look the same may end in each other's places.${marked}`);
  });
}
