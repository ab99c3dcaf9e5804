// Journeys for keyboards, screen readers, small screens, dark mode and reduced motion.

import assert from "node:assert/strict";
import axe from "axe-core";
import { EXAMPLE, PICTURE } from "./boards.mjs";
import { holdReplies } from "./worker.mjs";

const PHONE = { width: 360, height: 640 };

/** What axe-core finds wrong with the page as it stands. */
export async function violations({ page }) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const results = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
}

/** Takes the page through its states, and has axe-core look at each. */
async function audit(visitor) {
  const { page } = visitor;
  assert.deepEqual(await violations(visitor), [], "the first screen");

  const replies = await holdReplies(visitor);
  await visitor.press("Solve");
  await visitor.sees("#status", /Searching/);
  assert.deepEqual(await violations(visitor), [], "a search");

  await replies.allowAll();
  await visitor.sees("#status", /shortest/);
  await visitor.keys("ArrowRight");
  await visitor.middleOf(1);
  await visitor.press("Difficulty", "Rules", "Picture", "Share");
  assert.deepEqual(await violations(visitor), [], "a replay, with everything open");

  await visitor.press("Follow");
  assert.deepEqual(await violations(visitor), [], "following");
  await visitor.press("Close", "Teach me", "Hint");
  await visitor.middleOf(1);
  assert.deepEqual(await violations(visitor), [], "a lesson");
  await visitor.press("Close");

  await visitor.usePicture(PICTURE);
  assert.deepEqual(await violations(visitor), [], "a picture");
  await visitor.press("Remove");

  await visitor.follow("#board=2,1,3/4,5,6/7,8,0&moves=r");
  assert.deepEqual(await violations(visitor), [], "a notice and an unsolvable board");
  await visitor.paste("#board-text", "1 2 3 4 5 0");
  await visitor.middleOf(1);
  assert.deepEqual(await violations(visitor), [], "a mistake");

  await page.select("#goal", "own");
  await visitor.press("Leave cells open");
  await visitor.clickTile(1);
  assert.deepEqual(await violations(visitor), [], "arranging a goal");
}

export function everyoneJourneys(journey, browserName) {
  journey("axe-core finds nothing", async (visitor) => {
    // Between them, the two browsers cover both colour schemes and both layouts.
    if (browserName === "chromium") {
      await visitor.page.setViewport(PHONE);
      await visitor.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
    }
    await visitor.open(EXAMPLE.link);
    await audit(visitor);
  });

  journey("a phone shows the board and the replay controls together", async (visitor) => {
    const { page } = visitor;
    const outOfView = () =>
      page.$$eval("#goal, #tiles, #solve, #step, #play, #scrubber, #speed", (parts) => {
        const { clientWidth, scrollWidth } = document.documentElement;
        const outside = parts.filter((part) => {
          const { top, right, bottom, left } = part.getBoundingClientRect();
          return top < 0 || left < 0 || right > clientWidth || bottom > innerHeight;
        });
        return [...outside.map(({ id }) => id), ...(scrollWidth > clientWidth ? ["page"] : [])];
      });
    await page.setViewport(PHONE);
    await visitor.open(`${EXAMPLE.link}&moves=${EXAMPLE.moves}`);
    await visitor.press("Solve");
    await visitor.sees("#status", /shortest/);
    assert.deepEqual(await outOfView(), []);
    await page.addStyleTag({ content: 'body { font-family: "DejaVu Sans", Verdana, sans-serif }' });
    assert.deepEqual(await outOfView(), [], "in a wide font");

    await visitor.chooseSize(20, 20);
    await visitor.solve();
    const needed = ["tiles", "step", "play", "page"];
    assert.deepEqual(
      (await outOfView()).filter((id) => needed.includes(id)),
      [],
    );
  });

  journey("Tab reaches each control once, and shows where it is", async (visitor) => {
    await visitor.open(`${EXAMPLE.link}&moves=dlur`);
    const expected = [
      ...[
        "goal",
        "tiles",
        "undo",
        "hint",
        "arrange",
        "solve",
        "teach",
        "shuffle",
        "width",
        "height",
      ],
      ...[
        "from-file",
        "board-text",
        "back",
        "play",
        "forward",
        "rewind",
        "scrubber",
        "speed",
        "open-follow",
        "moves",
        "notation",
      ],
    ];
    for (const id of expected) {
      await visitor.keys("Tab");
      const focus = await visitor.page.evaluate(() => {
        const { activeElement } = document;
        const ringed =
          activeElement.shadowRoot?.activeElement ??
          activeElement.closest(".button") ??
          activeElement;
        return [activeElement.id, getComputedStyle(ringed).outlineStyle];
      });
      assert.deepEqual(focus, [id, "solid"]);
    }
  });

  // Only Chromium lets a test read its accessibility tree, and change the motion setting.
  if (browserName !== "chromium") return;

  journey("controls have their names, and reduced motion stills the tiles", async (visitor) => {
    const { page } = visitor;
    const glidesOnClick = async (tile) => {
      await visitor.middleOf(tile);
      return page.$eval(`#tiles >>> [aria-label^="Tile ${tile},"]`, (button) => {
        button.click();
        return button.getRootNode().getAnimations().length;
      });
    };
    await visitor.open(EXAMPLE.link);
    for (const name of ["Solve", "Shuffle", "Tile 8, row 3, column 3", "Blank, row 2, column 3"]) {
      assert.equal((await page.$$(`::-p-aria([name="${name}"][role="button"])`)).length, 1, name);
    }
    assert.ok(await page.$('::-p-aria([name="Board"][role="textbox"])'));

    assert.equal(await glidesOnClick(8), 1);
    await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
    assert.equal(await glidesOnClick(8), 0);
  });
}
