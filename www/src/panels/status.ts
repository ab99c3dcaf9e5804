// Shows the report with its buttons, and the notice.

import { replayOnShow, type Scene } from "../state/scene.js";
import type { Notice } from "../state/state.js";
import type { Store } from "../state/store.js";
import { announce, button, byId, revealTiles, setOffers, setText } from "./dom.js";
import type { Report } from "./offers.js";
import { reportOn } from "./report.js";

/** Connects the words of the result card, and the notice above the board. */
export function connectStatus(store: Store): void {
  const card = byId("result", HTMLElement);
  const status = byId("status", HTMLElement);
  const player = byId("player", HTMLElement);
  const others = byId("others", HTMLDetailsElement);
  button("dismiss", () => store.show({ notice: undefined }));
  let said = "";

  store.watch((scene, before) => {
    showNotice(scene.view.notice);
    const onPage = scene.screen === "page";
    const [report, replay] = onPage ? [reportOn(store), replayOnShow(scene)] : [];
    card.hidden = !report && !replay;
    status.hidden = !report;
    status.className = `status ${report?.tone ?? ""}`;
    setText(byId("status-title", HTMLElement), report?.title ?? "");
    setText(byId("status-detail", HTMLElement), report?.detail ?? "");
    setOffers(byId("offers", HTMLElement), report?.offers ?? []);
    setOffers(byId("other-offers", HTMLElement), report?.others ?? []);
    others.hidden = !report?.others;
    if (others.hidden) others.open = false;

    // What a search says changes by itself, so it goes under the controls, where it moves none of them.
    const isVerdict = replay?.kind === "game" || replay?.kind === "mistake";
    if (isVerdict !== (status.nextElementSibling === player))
      status[isVerdict ? "after" : "before"](player);
    if (report && before && topicOf(scene) !== topicOf(before) && !isTyping())
      queueMicrotask(revealTiles);

    const spoken = report ? inSpeech(report) : "";
    if (spoken && spoken !== said) announce(spoken);
    said = spoken;
  });
}

/** Shows a message above the board, or takes it away. */
export function showNotice(notice: Notice | undefined): void {
  const box = byId("notice", HTMLElement);
  box.hidden = !notice;
  box.classList.toggle("calm", notice?.offers !== undefined);
  setText(byId("notice-text", HTMLElement), notice?.text ?? "");
  setOffers(byId("notice-offers", HTMLElement), notice?.offers ?? []);
}

/** It differs whenever the person's last action has brought something new to read. */
function topicOf({ view, place: { followed } }: Scene): string {
  return `${view.hint} ${followed?.kind}`;
}

function isTyping(): boolean {
  return document.activeElement instanceof HTMLTextAreaElement;
}

/** A running search is announced once, not at each improvement. */
function inSpeech({ title, detail = "", tone }: Report): string {
  return tone === "busy" ? "Searching." : `${title}. ${detail}`;
}
