// The main journeys in WebKit, where it is installed.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { serve } from "../../support/browsers.mjs";
import { EXAMPLE, FIFTEEN, inOrder, play } from "../boards.mjs";
import { give, NUMBERED, NUMBERED_SHOT } from "../pictures.mjs";
import { hasWebKit, launchWebKit } from "./webkit.mjs";

const KEYS = { left: "\ue012", up: "\ue013", right: "\ue014", down: "\ue015", control: "\ue009" };

describe("webkit", { skip: !hasWebKit && "install webkit2gtk-driver, xvfb and xauth" }, () => {
  let browser;
  let server;
  before(async () => {
    server = await serve("www");
    browser = await launchWebKit();
  });
  after(() => Promise.all([browser?.close(), server?.close()]));

  const open = async (hash, folder = server.url) => {
    // Games outlast their tabs, and are kept once more as a tab is left.
    await browser.post("url", { url: `${folder}style.css` });
    await browser.run(() => localStorage.clear());
    await browser.post("url", { url: `${folder}index.html${hash}` });
  };
  const tiles = () =>
    browser.run(() => {
      const cells = document.querySelector("#tiles").shadowRoot.querySelectorAll("[role=gridcell]");
      return [...cells].map((cell) => Number(cell.textContent));
    });
  const sees = (selector, text) =>
    browser.waitFor(
      (at, words) => document.querySelector(at).textContent.includes(words),
      selector,
      text,
    );
  const type = (...keys) => {
    const actions = keys.flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    return browser.post("actions", { actions: [{ type: "key", id: "keys", actions }] });
  };
  /** Clicks each in turn: a selector, or a tile's number. */
  const click = async (...targets) => {
    const middleOf = (target) => {
      const { shadowRoot } = document.querySelector("#tiles");
      if (shadowRoot.getAnimations().length > 0) return false;
      const tile = () => shadowRoot.querySelector(`[aria-label^="Tile ${target},"]`);
      const element = typeof target === "number" ? tile() : document.querySelector(target);
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    };
    for (const target of targets) {
      const move = { type: "pointerMove", ...(await browser.waitFor(middleOf, target)) };
      const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      await browser.post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    }
  };

  it("a board is typed, solved and followed", async () => {
    await open("");
    await click("#board-text");
    await type(...EXAMPLE.text);
    await click("#solve");
    await sees("#status", "The shortest");
    await sees("#moves", "8 6 5 8 4 3 2 1 7 5");
    await type(KEYS.right);
    assert.deepEqual(await tiles(), play(EXAMPLE.tiles, 3, "d"));
    await click("#play");
    await sees("#step", "Solved");
    assert.deepEqual(await tiles(), inOrder(9));
  });

  it("a game outlasts Shuffle, Back and a reload, and is reviewed", async () => {
    await open("#board=1,2,3/0,4,5/7,8,6");
    await click(1, 1, 5, "#shuffle");
    await sees("#caption", "0 moves");
    await browser.post("back");
    await sees("#caption", "4 moves");
    await browser.post("refresh");
    await click("#undo");
    await type(KEYS.left, KEYS.left, KEYS.up);
    await sees("#status", "The best is 3 moves. 1 mistake.");
  });

  it("an answer is followed, and a lesson goes on from there", async () => {
    await open(EXAMPLE.link);
    await click("#solve");
    await sees("#status", "The shortest");
    await click("#open-follow");
    await type(KEYS.right, KEYS.right);
    await sees("#progress", "3 of 19");
    await click("#leave", "#teach");
    await sees("#sentence", "Bring 1");
    assert.deepEqual(await tiles(), play(EXAMPLE.tiles, 3, "dl"));
  });

  it("a link is copied without the clipboard's interface, as over plain HTTP", async () => {
    await open(EXAMPLE.link);
    await browser.run(() => delete Navigator.prototype.clipboard);
    await click("details:has(#copy-link) summary", "#copy-link");
    await sees("#announcer", "Copied");
    await click("#board-text");
    const held = (value) => ({ type: "keyDown", value });
    const actions = [held(KEYS.control), held("v"), { type: "keyUp", value: "v" }];
    actions.push({ type: "keyUp", value: KEYS.control });
    await browser.post("actions", { actions: [{ type: "key", id: "keys", actions }] });
    await browser.waitFor(() => document.querySelector("#board-text").value === location.href);
  });

  it("from disk, a screenshot is read and solved", async () => {
    await open(EXAMPLE.link, new URL("../../../www/", import.meta.url).href);
    await give({ page: { evaluate: browser.run } }, "drop", NUMBERED_SHOT);
    await sees("#status", "12 moves");
    assert.deepEqual(await tiles(), NUMBERED.tiles);
  });

  it("from disk, tiles are arranged, and a scramble is solved", async () => {
    await open(FIFTEEN.link, new URL("../../../www/", import.meta.url).href);
    await click("#arrange", 14, 4, "#arrange");
    await sees("#status", "unsolvable");
    await click("details:has(#scramble) summary", "#scramble button");
    await sees("#announcer", "Shuffled");
    await click("#solve");
    await sees("#status", "10 moves");
  });
});
