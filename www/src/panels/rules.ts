// What is counted, and which tiles look alike.

import type { Metric } from "slidewise";
import type { Solver } from "../solver.js";
import type { Store } from "../state/store.js";
import { NO_REPLAY } from "../state/work.js";
import { button, byId, setText, setValue } from "./dom.js";
import { enterMode } from "./tools.js";

/** Connects the choice of moves or slides, and the buttons for look-alike tiles. */
export function connectRules(store: Store, solver: Solver): void {
  const metric = byId("metric", HTMLSelectElement);
  const note = byId("alike-note", HTMLElement);

  metric.addEventListener("change", () => {
    const { followed, search } = store.scene;
    const answering = followed?.kind === "answer" || search?.purpose === "answer";
    const replay = followed?.kind === "answer" && {
      replay: { ...followed, position: followed.from },
    };
    const mistake = followed?.kind === "mistake" && NO_REPLAY;
    store.change({ metric: metric.value as Metric, ...replay, ...mistake });
    if (answering) solver.solve();
  });
  button("mark-alike", () => enterMode(store, "mark-alike"));
  const clear = button("clear-alike", () => store.change({ ...NO_REPLAY, alike: [] }));

  store.watch((scene) => {
    const { length } = scene.alike;
    setValue(metric, scene.metric);
    clear.hidden = length === 0;
    const marked =
      length === 0 ? "" : ` ${length} ${length === 1 ? "group is" : "groups are"} marked.`;
    setText(note, `Tiles that look the same may end in each other's places.${marked}`);
  });
}
