// Drives the page as a visitor does.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";

/** Only a failing test waits this long. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

/** The page takes a second press sooner than this, in the same place, for half of a double tap. */
const DOUBLE_TAP = { ms: 550, px: 26 };

/** One tab on the page. */
export class Visitor {
  /** The last press of a button that gives way to others. */
  #lastOffer = { time: 0, x: 0, y: 0 };

  /** `newTab` gives another visitor, on the same device. */
  constructor(page, url, newTab) {
    this.newTab = newTab;
    this.page = page;
    this.url = url;
  }

  open(hash = "") {
    return this.page.goto(this.url + hash);
  }

  /** Changes the address of the open page, as pasting a link does. */
  follow(hash) {
    return this.page.evaluate(async (link) => {
      location.hash = link;
      await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    }, hash);
  }

  /** The button that shows, or is labelled with, this name, once there is one. */
  control(name) {
    const find = (wanted) =>
      [...document.querySelectorAll("button, summary")].find(
        (control) =>
          (control.ariaLabel ?? control.textContent).replaceAll("\u00a0", " ") === wanted &&
          control.checkVisibility({ visibilityProperty: true }),
      );
    return this.page.waitForFunction(find, {}, name);
  }

  /** Presses these buttons in turn. */
  async press(...names) {
    for (const name of names) {
      const control = await this.control(name);
      const givesWay = await control.evaluate(
        (button) =>
          button.onclick !== null || button.matches("#teach, #open-follow, #leave, #another"),
      );
      await control.evaluate((button) => button.scrollIntoView({ block: "nearest" }));
      const { x, y } = await control.clickablePoint();
      await this.#outlastDoubleTap(x, y);
      await control.click();
      if (givesWay) this.#lastOffer = { time: Date.now(), x, y };
    }
  }

  async #outlastDoubleTap(x, y) {
    const last = this.#lastOffer;
    if (Math.hypot(x - last.x, y - last.y) > DOUBLE_TAP.px) return;
    await pause(Math.max(0, last.time + DOUBLE_TAP.ms - Date.now()));
  }

  /** Closes this tab, and opens an address in a new one. */
  async reopen(hash) {
    const next = await this.newTab();
    await this.page.close();
    await next.open(hash);
    return next;
  }

  /** Goes through the browser's history: -1 is Back. */
  go(entries) {
    return this.page.evaluate(async (count) => {
      history.go(count);
      await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
    }, entries);
  }

  /** Presses keys, each alone or as "Shift+ArrowUp". */
  async keys(...chords) {
    for (const keys of chords.map((chord) => chord.split("+"))) {
      for (const key of keys) await this.page.keyboard.down(key);
      for (const key of keys.reverse()) await this.page.keyboard.up(key);
    }
  }

  /** Replaces a field's text in one go. */
  paste(selector, text) {
    const insert = (field, pasted) => {
      field.focus();
      field.value = pasted;
      field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
    };
    return this.page.$eval(selector, insert, text);
  }

  async chooseSize(width, height) {
    await this.page.select("#width", String(width));
    await this.page.select("#height", String(height));
  }

  /** The middle of a tile, once every tile has come to rest. */
  middleOf(tile, board = "#tiles") {
    const find = async ({ shadowRoot }, name) => {
      await Promise.allSettled(shadowRoot.getAnimations().map(({ finished }) => finished));
      const button = shadowRoot.querySelector(`[aria-label^="${name},"]`);
      button.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = button.getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    };
    return this.page.$eval(board, find, tile === 0 ? "Blank" : `Tile ${tile}`);
  }

  async clickTile(...tiles) {
    for (const tile of tiles) {
      const point = await this.middleOf(tile);
      await this.#outlastDoubleTap(...point);
      await this.page.mouse.click(...point);
    }
  }

  /** Moves the blank by the arrow keys. */
  async slide(moves) {
    const arrows = { u: "ArrowDown", d: "ArrowUp", l: "ArrowRight", r: "ArrowLeft" };
    await this.page.$eval("#tiles", (board) => board.focus());
    await this.keys(...[...moves].map((move) => arrows[move]));
  }

  /** Drags one tile onto another, with the mouse or a finger. */
  async drag(tile, onto, { touch = false } = {}) {
    const [from, to] = [await this.middleOf(tile), await this.middleOf(onto)];
    const { mouse, touchscreen } = this.page;
    if (touch) {
      await touchscreen.touchStart(...from);
      await touchscreen.touchMove(...to);
      await touchscreen.touchEnd();
    } else {
      await mouse.move(...from);
      await mouse.down();
      await mouse.move(...to, { steps: 3 });
      await mouse.up();
    }
  }

  /** The numbers on the drawn tiles, or on those of them that match, with 0 for the blank. */
  tiles(selector = "[role=gridcell]", board = "#tiles") {
    const read = ({ shadowRoot }, wanted) =>
      [...shadowRoot.querySelectorAll(wanted)].map((cell) => Number(cell.textContent));
    return this.page.$eval(board, read, selector);
  }

  /** The same for the goal's preview. */
  goal() {
    return this.tiles(undefined, "#goal-preview");
  }

  /** One style of a tile's face. */
  styleOf(tile, name, part = "[part~=tile]") {
    const read = ({ shadowRoot }, selector, key) =>
      getComputedStyle(shadowRoot.querySelector(selector))[key];
    return this.page.$eval("#tiles", read, `[aria-label^="Tile ${tile},"] ${part}`, name);
  }

  /** A field's value, or the text of another element: "" if it is hidden. */
  text(selector) {
    return this.page.$eval(selector, (element) =>
      element.checkVisibility() ? (element.value ?? element.textContent) : "",
    );
  }

  /** Waits until an element shows text that matches. */
  async sees(selector, pattern) {
    const shows = (target, source, flags) => {
      const element = document.querySelector(target);
      return element?.checkVisibility() && new RegExp(source, flags).test(element.textContent);
    };
    try {
      await this.page.waitForFunction(shows, {}, selector, pattern.source, pattern.flags);
    } catch (error) {
      assert.match(await this.text(selector), pattern);
      throw error;
    }
  }

  /** Waits until the address ends in this link. */
  async seesAddress(hash) {
    await this.page.waitForFunction((wanted) => location.hash === wanted, {}, hash);
  }

  /** Presses Solve, and waits for the answer. */
  async solve() {
    await this.press("Solve");
    await this.sees("#status-title", /^[\d,]+ (move|slide)s?( more)?$/);
  }

  /** Cuts the tiles from a picture. The Picture panel must be open. */
  async usePicture(path) {
    await (await this.page.$("#picture")).uploadFile(path);
    await this.page.waitForFunction(() =>
      document.querySelector("#tiles").shadowRoot.querySelector(".pictured"),
    );
  }

  /** The tiles, and the count under the board. */
  async place() {
    return { tiles: await this.tiles(), count: await this.text("#caption") };
  }

  /** Drags the scrubber to a position. */
  scrub(position) {
    const drag = (scrubber, value) => {
      scrubber.value = value;
      scrubber.dispatchEvent(new Event("input", { bubbles: true }));
    };
    return this.page.$eval("#scrubber", drag, position);
  }

  /** Presses a Copy button, and returns what it handed to the clipboard. */
  async copy(name) {
    await this.page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => {
        window.copied = text;
      };
    });
    await this.press(name);
    return this.page.evaluate(() => window.copied);
  }

  /** The list of moves, as the blank's letters. */
  async letters() {
    await this.page.select("#notation", "blank");
    return this.text("#moves");
  }

  /** All of those letters, also where the list draws only some. */
  async copyLetters() {
    await this.page.select("#notation", "blank");
    return this.copy("Copy moves");
  }

  /** Lets some frames be drawn, in which a replay that was still running would move. */
  frames() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    });
  }

  focusedId() {
    return this.page.evaluate(() => document.activeElement.id);
  }
}
