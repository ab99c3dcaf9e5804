// Drives the page as a visitor does, in each browser, served and from disk.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { browserNames, launch, serve } from "../support/browsers.mjs";

const FOLDER = new URL("../../www/", import.meta.url);
const PATIENCE_MS = 8_000;

/** A board, its first shortest answer, and a link to it. */
export const EXAMPLE = {
  text: "2 3 4 1 5 x 7 6 8",
  tiles: [2, 3, 4, 1, 5, 0, 7, 6, 8],
  moves: "dlurullddrurdllurdr",
  link: "#board=2,3,4/1,5,0/7,6,8",
};

/** The tiles of the standard goal. */
export function inOrder(cells) {
  return Array.from({ length: cells }, (_, cell) => (cell + 1) % cells);
}

/** Makes moves of the blank, without the package. */
export function play(tiles, width, moves) {
  const result = [...tiles];
  let blank = result.indexOf(0);
  for (const move of moves) {
    const next = blank + { u: -width, d: width, l: -1, r: 1 }[move];
    const sameRow = Math.floor(next / width) === Math.floor(blank / width);
    assert.ok(next in result && sameRow === "lr".includes(move), "a move leaves the board");
    [result[blank], result[next]] = [result[next], 0];
    blank = next;
  }
  return result;
}

/**
 * Declares journeys through `define(journey, browserName)`, for each browser. A journey is a name
 * and a function of a `Visitor`. It runs from disk in one browser and served in the other; with
 * `journey.everywhere`, both ways in both.
 * It fails if the page throws, or asks for anything but its own files.
 */
export function inEachBrowser(define) {
  for (const [index, name] of browserNames.entries()) {
    describe(name, () => {
      let browser;
      let server;
      before(async () => {
        server = await serve(fileURLToPath(FOLDER));
        browser = await launch(name);
      });
      after(() => Promise.all([browser?.close(), server?.close()]));

      const declare = (title, folder, steps) =>
        it(title, async () => {
          const page = await browser.newPage();
          const faults = watchForFaults(page, folder());
          try {
            await page.setViewport({ width: 1200, height: 900 });
            await steps(new Visitor(page, `${folder()}index.html`));
            assert.deepEqual(faults, []);
          } finally {
            await page.close();
          }
        });
      const ways = [
        (title, steps) => declare(`${title}, from disk`, () => FOLDER.href, steps),
        (title, steps) => declare(`${title}, served`, () => server.url, steps),
      ];
      let turn = index;
      const journey = (title, steps) => ways[turn++ % ways.length](title, steps);
      journey.everywhere = (title, steps) => {
        for (const way of ways) way(title, steps);
      };
      define(journey, name);
    });
  }
}

function watchForFaults(page, folder) {
  const faults = [];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("request", (request) => {
    const url = request.url();
    const own = [folder, "blob:", "data:", "about:"].some((prefix) => url.startsWith(prefix));
    if (!own) faults.push(`requested ${url}`);
  });
  return faults;
}

/** One tab on the page. */
class Visitor {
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

  focusedId() {
    return this.page.evaluate(() => document.activeElement.id);
  }
}
