// Drives the page as a visitor does.

import assert from "node:assert/strict";

/** One tab on the page. */
export class Visitor {
  constructor(page, url) {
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

  /** Presses the button that shows, or is labelled with, this name, once there is one. */
  async press(name) {
    const find = (wanted) =>
      [...document.querySelectorAll("button, summary")].find(
        (control) =>
          (control.ariaLabel ?? control.textContent).replaceAll("\u00a0", " ") === wanted &&
          control.checkVisibility(),
      );
    await (await this.page.waitForFunction(find, {}, name)).click();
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
      field.dispatchEvent(new InputEvent("input", { bubbles: true }));
    };
    return this.page.$eval(selector, insert, text);
  }

  async chooseSize(width, height) {
    await this.page.select("#width", String(width));
    await this.page.select("#height", String(height));
  }

  /** The middle of a tile, once every tile has come to rest. */
  async middleOf(tile) {
    await this.page.waitForFunction(
      () => document.querySelector("#tiles").getAnimations({ subtree: true }).length === 0,
    );
    const name = tile === 0 ? "Blank" : `Tile ${tile}`;
    return this.page.$eval(`#tiles [aria-label^="${name},"]`, (button) => {
      button.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = button.getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    });
  }

  async clickTile(tile) {
    await this.page.mouse.click(...(await this.middleOf(tile)));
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

  /** The numbers on the drawn tiles, 0 for the blank. */
  tiles(selector = "#tiles .face") {
    return this.page.$$eval(selector, (faces) => faces.map((face) => Number(face.textContent)));
  }

  /** A field's value, or the text of another element: "" if it is hidden. */
  text(selector) {
    return this.page.$eval(selector, (element) =>
      element.checkVisibility() ? (element.value ?? element.textContent) : "",
    );
  }

  /** Waits until an element shows text that matches. */
  async sees(selector, pattern) {
    const shows = (target, source) => {
      const element = document.querySelector(target);
      return element?.checkVisibility() && new RegExp(source).test(element.textContent);
    };
    try {
      await this.page.waitForFunction(shows, {}, selector, pattern.source);
    } catch (error) {
      assert.match(await this.text(selector), pattern);
      throw error;
    }
  }

  /** Waits until the address ends in this link. */
  async seesAddress(hash) {
    await this.page.waitForFunction((wanted) => location.hash === wanted, {}, hash);
  }

  /** Solves the board, and pauses at the start of the answer. */
  async solveAndRewind() {
    await this.press("Solve");
    await this.sees("#status-title", /^[\d,]+ moves?$/);
    await this.page.focus("#scrubber");
    await this.keys("End", "Home");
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
