// Shows the report with its buttons, and the notice.

import type { Solver } from "../solver.js";
import type { Store } from "../state/store.js";
import { announce, button, byId, setOffers, setText } from "./dom.js";
import { type Report, reportOn } from "./report.js";

/** Connects the top of the result card, and the notice above the board. */
export function connectStatus(store: Store, solver: Solver): void {
  const card = byId("result", HTMLElement);
  const status = byId("status", HTMLElement);
  const title = byId("status-title", HTMLElement);
  const detail = byId("status-detail", HTMLElement);
  const offers = byId("offers", HTMLElement);
  button("dismiss", () => store.set({ notice: undefined }));
  let said = "";

  store.watch((scene) => {
    const report = reportOn(store, solver);
    card.hidden = !report && !scene.replayable;
    status.hidden = !report;
    status.className = `status ${report?.tone ?? ""}`;
    setText(title, report?.title ?? "");
    setText(detail, report?.detail ?? "");
    setOffers(offers, report?.offers?.filter((offer) => !!offer) ?? []);
    showNotice(scene.notice);

    const spoken = report ? inSpeech(report) : "";
    if (spoken && spoken !== said) announce(spoken);
    said = spoken;
  });
}

/** Shows a message above the board, or takes it away. */
export function showNotice(notice: string | undefined): void {
  byId("notice", HTMLElement).hidden = notice === undefined;
  setText(byId("notice-text", HTMLElement), notice ?? "");
}

/** A running search is announced once, not at each improvement. */
function inSpeech({ title, detail = "", tone }: Report): string {
  return tone === "busy" ? "Searching." : `${title}. ${detail}`;
}
