// A journey that presses everything, in an order that makes no sense but is the same every time.

import assert from "node:assert/strict";
import { randomBelow } from "../support/puzzles.mjs";
import { EXAMPLE } from "./boards.mjs";

const PRESSES = Number(process.env.PRESSES ?? 150);

const TEXTS = ["", "1 2 3 0", "123/456/708", "2 1 3/4 5 0", "1 2 3/? ? ?/? ? ?", "?? ??", "1 oops"];

/** Runs in the page: does one thing, chosen by two numbers, and says what and with what result. */
async function meddle([first, second], texts) {
  const { shadowRoot } = document.querySelector("#tiles");
  const usable = "button, select, textarea, #scrubber, #share-moves, #follow-slides";
  const controls = [...document.querySelectorAll(usable)].filter(
    (control) =>
      control.checkVisibility() && !/^(copy|height)/.test(control.id) && !control.closest("dialog"),
  );
  const movable = [...shadowRoot.querySelectorAll(".movable")];
  const pool = first % 3 === 0 && movable.length > 0 ? movable : controls;
  const control = pool[Math.floor(first / 3) % pool.length];
  if (control.matches("button, [type=checkbox]")) control.click();
  else {
    if (control.matches("select"))
      control.selectedIndex = second % Math.min(control.length, control.id === "width" ? 2 : 9);
    else control.value = control.matches("textarea") ? texts[second % texts.length] : second % 20;
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type));
  }
  await new Promise((resolve) => setTimeout(resolve));
  const text = (selector) => document.querySelector(selector).textContent;
  const faults = [shadowRoot.querySelector("[part=error]").textContent, text("#notice-text")];
  return {
    did: control.id || control.textContent,
    faults: faults.join(""),
    words: text("#result") + text("#follow") + text("#lesson") + text("#progress"),
  };
}

export function disorderJourneys(journey) {
  journey(
    "no order of presses breaks the page, and Undo leads all the way back",
    async (visitor) => {
      const { page } = visitor;
      const below = randomBelow(Number(process.env.SEED ?? 1));
      await visitor.open(EXAMPLE.link);
      await visitor.press("Rules", "Share");
      const done = [];
      while (done.length < PRESSES) {
        const { did, faults, words } = await page.evaluate(
          meddle,
          [below(9999), below(9999)],
          TEXTS,
        );
        done.push(did);
        assert.equal(faults, "", `${done.slice(-12)}`);
        assert.doesNotMatch(words, /undefined|NaN|Infinity/, `${done.slice(-12)}`);
      }
      await page.$eval("#undo", (undo) => {
        const before = () =>
          [...document.querySelectorAll("#offers button")].find(
            (offer) => offer.textContent === "The puzzle before",
          );
        document.querySelector("#leave").click();
        while (undo.ariaDisabled !== "true" || before()) (before() ?? undo).click();
      });
      await page.$eval("#share-moves", (box) => box.checked && box.click());
      await visitor.seesAddress(`${EXAMPLE.link}&goal=standard`);
    },
  );
}
