// Shows the report and the notice, with the buttons that answer them.

import { announce, button, byId, type Offer, setOffers, setText } from "./dom.js";
import { type Report, reportOn } from "./report.js";
import type { Solver } from "./solver.js";
import { type State, withExchange, withGoal } from "./state.js";
import type { Store } from "./store.js";

/** Connects the top of the result card, and the notice above the board. */
export function connectStatus(store: Store, solver: Solver): void {
  const card = byId("result", HTMLElement);
  const status = byId("status", HTMLElement);
  const title = byId("status-title", HTMLElement);
  const detail = byId("status-detail", HTMLElement);
  const fixes = byId("fixes", HTMLElement);
  const stop = button("stop", () => solver.stop());
  const longer = button("longer", () => solver.lookLonger());
  button("dismiss", () => store.update({ notice: undefined }));
  let said = "";

  store.watch((scene) => {
    const report = reportOn(scene);
    const focused = document.activeElement;
    card.hidden = !report && !scene.replayable;
    status.hidden = !report;
    status.classList.toggle("blocked", scene.obstacle !== undefined);
    status.classList.toggle("busy", scene.search !== undefined);
    setText(title, report?.title ?? "");
    setText(detail, report?.detail ?? "");
    stop.hidden = !scene.search;
    longer.hidden = !report?.improvable;
    setOffers(fixes, fixesFor(store));
    showNotice(scene.notice);

    // Stop and Look longer take each other's place, and so each other's focus.
    if (focused === longer && !stop.hidden) stop.focus();
    if (focused === stop && !longer.hidden) longer.focus();

    const spoken = inSpeech(report, scene);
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
function inSpeech(report: Report | undefined, { search }: State): string {
  if (search) return "Searching.";
  return report ? `${report.title}. ${report.detail}` : "";
}

function fixesFor(store: Store): Offer[] {
  const { scene } = store;
  const { obstacle } = scene;
  if (!obstacle) return [];
  const names = obstacle.kind === "size" ? (["standard"] as const) : obstacle.reachable;
  const goals = names.map((name) => ({
    label: `Use the ${name} goal`,
    accept: () => store.update({ ...withGoal(name), mode: "play" }),
  }));
  if (obstacle.kind === "size") return goals;
  const [first, second] = obstacle.swap;
  const board = scene.mode === "arrange-goal" ? scene.target : scene.start;
  const accept = () => {
    announce(`Tiles ${first} and ${second} exchanged. The puzzle is solvable now.`);
    store.update(withExchange(scene, board, first, second));
  };
  return [{ label: `Exchange ${first} and ${second}`, accept }, ...goals];
}
