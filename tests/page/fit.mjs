// Journeys on small screens, with large text, and where a wait would show.

import assert from "node:assert/strict";
import { EXAMPLE, FIFTEEN, mixedLink, play } from "./boards.mjs";
import { holdReplies } from "./worker.mjs";

const CONTROLS = "button, select, summary, textarea, input, .button";

export async function openAt(visitor, hash, width, height, textPercent = 100) {
  await visitor.page.setViewport({ width, height });
  await visitor.open(hash);
  await visitor.page.addStyleTag({ content: `:root { font-size: ${textPercent}% }` });
}

function openEverything({ page }) {
  return page.$$eval("details", (panels) => {
    for (const panel of panels) panel.open = true;
  });
}

/** The name and the box of each of these that is on show. A checkbox's box is its label's. */
export function boxes({ page }, selector) {
  return page.$$eval(selector, (elements) =>
    elements
      .filter((element) => element.checkVisibility())
      .map((element) => ({
        name: element.id || element.textContent,
        ...(element.closest("label") ?? element).getBoundingClientRect().toJSON(),
      })),
  );
}

/** The names of those of these that are not wholly on the screen. */
export async function outOfView(visitor, selector) {
  const { height } = visitor.page.viewport();
  const all = await boxes(visitor, selector);
  return all.filter(({ top, bottom }) => top < -1 || bottom > height + 1).map(({ name }) => name);
}

export function fitJourneys(journey, browserName) {
  journey("at 150% and 200% text, rows wrap on a phone", async (visitor) => {
    const overflow = async () => {
      const { scrollWidth, clientWidth } = await visitor.page.$eval("html", (root) => ({
        scrollWidth: root.scrollWidth,
        clientWidth: root.clientWidth,
      }));
      const outside = (await boxes(visitor, CONTROLS)).filter(
        ({ left, right }) => left < 4 || right > clientWidth - 4,
      );
      return [...outside.map(({ name }) => name), ...(scrollWidth > clientWidth ? ["page"] : [])];
    };
    await openAt(visitor, `${EXAMPLE.link}&goal=1,2,3/4,5,6/7,8,0`, 360, 640);
    await visitor.solve();
    await openEverything(visitor);
    const inEachSize = async (state) => {
      for (const [width, percent] of [
        [360, 200],
        [360, 150],
        [430, 200],
      ]) {
        await visitor.page.setViewport({ width, height: 640 });
        await visitor.page.addStyleTag({ content: `:root { font-size: ${percent}% }` });
        assert.deepEqual(await overflow(), [], `${state}, ${width} px at ${percent}%`);
      }
    };
    await inEachSize("an answer");
    await visitor.follow("#board=2,1,3/4,5,6/7,8,0&moves=r");
    await inEachSize("an unsolvable board and a notice");
    await visitor.press("Mark look-alike tiles");
    await inEachSize("marking tiles");
  });

  journey(
    "at 200% text, the board keeps its size, and its words and the focus stay in view",
    async (visitor) => {
      const check = async (words) => {
        await visitor.frames();
        assert.deepEqual(await outOfView(visitor, `#tiles, :focus, ${words}`), [], words);
      };
      await openAt(visitor, "#board=1,2,3/0,4,5/7,8,6", 390, 720);
      const [usual] = await boxes(visitor, "#tiles");
      await visitor.page.addStyleTag({ content: ":root { font-size: 200% }" });
      assert.equal((await boxes(visitor, "#tiles"))[0].height, usual.height);
      await visitor.press("Hint");
      await visitor.sees("#status-title", /^Hint/);
      await check("#status-title");
      await visitor.slide("udrrd");
      await visitor.sees("#status", /mistake/);
      await check("#status-title");
      await visitor.press("See the mistake", "Your game");
      await check("#status-title");
      await visitor.press("Difficulty", "Scramble");
      await visitor.sees("#caption", /^0 moves/);
      await check("#caption");
      await visitor.solve();
      await check("#step");
      await visitor.press("Follow");
      await check("#instruction, #next, #leave");
      await visitor.press("Close", "Teach me");
      await check("#sentence, #watch, #leave");
    },
  );

  journey("Step stays under the finger", async (visitor) => {
    await openAt(visitor, FIFTEEN.link, 360, 640, 125);
    await visitor.solve();
    const places = await visitor.page.$eval("#forward", async (button) => {
      const seen = new Set();
      while (button.ariaDisabled !== "true") {
        button.click();
        await Promise.resolve();
        const { x, y } = button.getBoundingClientRect();
        seen.add(`${x},${y}`);
      }
      return [...seen];
    });
    assert.equal(await visitor.text("#step"), "Solved");
    assert.equal(places.length, 1, `${places}`);
  });

  journey("a small phone on its side shows the board and Step together", async (visitor) => {
    await openAt(visitor, EXAMPLE.link, 568, 270);
    await visitor.solve();
    assert.deepEqual(await outOfView(visitor, "#tiles, #forward, #step"), []);
  });

  journey("choosing one's own goal brings its field into view", async (visitor) => {
    await openAt(visitor, EXAMPLE.link, 360, 640);
    await visitor.page.select("#goal", "own");
    assert.notEqual(await visitor.text("#goal-text"), "");
    assert.deepEqual(await outOfView(visitor, "#goal-text"), []);
  });

  journey("every control is 44 px each way", async (visitor) => {
    await openAt(visitor, `${EXAMPLE.link}&goal=1,2,3/4,5,6/7,8,0&alike=1,2`, 360, 640);
    await visitor.solve();
    await openEverything(visitor);
    const small = (await boxes(visitor, CONTROLS)).filter(
      ({ width, height }) => Math.min(width, height) < 43.9,
    );
    assert.deepEqual(small, []);
  });

  journey("a hint after a stray move or an Undo needs no wait", async (visitor) => {
    await visitor.open(mixedLink(6));
    const replies = await holdReplies(visitor);
    await replies.allowAll();
    const hintedTile = async () => Number((await visitor.text("#status-title")).match(/\d+/));
    await visitor.press("Hint");
    await visitor.sees("#status-title", /^Hint/);
    await replies.hold();
    const [first, start] = [await hintedTile(), await visitor.tiles()];
    const blank = start.indexOf(0);
    const beside = [blank - 6, blank + 6, blank + (blank % 6 ? -1 : 1)].map((cell) => start[cell]);
    const stray = beside.find((tile) => tile && tile !== first);

    await visitor.clickTile(stray);
    await visitor.press("Hint");
    assert.equal(await hintedTile(), stray);
    assert.match(await visitor.text("#status-detail"), /Looking for better/);
    await visitor.press("Undo", "Hint");
    assert.equal(await hintedTile(), first);
  });

  journey("H works on a fresh page, and Ctrl+Z on a Russian layout", async (visitor) => {
    await visitor.open(EXAMPLE.link);
    await visitor.keys("h");
    await visitor.sees("#status-title", /^Hint: Slide 8 up/);
    await visitor.keys("ArrowUp");
    assert.deepEqual(await visitor.tiles(), play(EXAMPLE.tiles, 3, "d"));
    await visitor.page.evaluate(() => {
      const chord = { key: "я", code: "KeyZ", ctrlKey: true, bubbles: true };
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", chord));
    });
    assert.deepEqual(await visitor.tiles(), EXAMPLE.tiles);
  });

  // Only Chromium takes a flick for a fling.
  if (browserName !== "chromium") return;

  journey("Undo works just after a flick", async (visitor) => {
    const { page } = visitor;
    await page.setViewport({ width: 390, height: 800, hasTouch: true, isMobile: true });
    await visitor.open(EXAMPLE.link);
    const [x, y] = await visitor.middleOf(5);
    const [undo] = await boxes(visitor, "#undo");
    const session = await page.createCDPSession();
    let timestamp = Date.now() / 1000;
    const touch = (type, ...touchPoints) => {
      timestamp += 0.008;
      return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    };
    await touch("touchStart", { x, y });
    for (let step = 1; step <= 5; step++) await touch("touchMove", { x: x + 25 * step, y });
    await touch("touchEnd");
    await touch("touchStart", { x: undo.x + 20, y: undo.y + 20 });
    await touch("touchEnd");
    await visitor.control("Redo");
    assert.deepEqual(await visitor.tiles(), EXAMPLE.tiles);
  });
}
