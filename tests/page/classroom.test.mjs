// The classroom page, from disk. Its numbers are checked against the package's.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import axe from "axe-core";
import { csvParse } from "d3-dsv";
import { explore, shuffle } from "slidewise";
import { browserNames, launch } from "../support/browsers.mjs";

const PAGE = new URL("../../www/classroom.html", import.meta.url).href;
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);
const EXAMPLE = "4,1,2/5,0,3/6,7,8";
const inWords = (count) => count.toLocaleString("en");
const asLink = ({ width, tiles }) =>
  tiles.map((tile, cell) => (cell === 0 ? "" : cell % width ? "," : "/") + tile).join("");

describe("the classroom", { skip: !browserNames.includes("chromium") }, () => {
  let browser;
  let page;
  before(async () => {
    browser = await launch("chromium");
  });
  after(() => browser?.close());

  function journey(title, steps) {
    it(title, async (test) => {
      const faults = [];
      page = await browser.newPage();
      test.after(() => page.close());
      page.setDefaultTimeout(PATIENCE_MS);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      await page.setViewport({ width: 1280, height: 720 });
      await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
      await page.goto(PAGE);
      await steps();
      assert.deepEqual(faults, []);
    });
  }

  const text = (selector) => page.$eval(selector, (part) => part.value ?? part.textContent);
  const count = (selector) => page.$$eval(selector, (all) => all.length);
  const hash = () => page.evaluate(() => location.hash);
  const rows = (id) =>
    page.$$eval(`${id} tr`, (all) =>
      all.map(({ cells }) => [...cells].map((cell) => cell.textContent)),
    );

  async function sees(selector, pattern) {
    const shows = (target, source) => {
      const part = document.querySelector(target);
      return (
        part?.checkVisibility({ visibilityProperty: true }) &&
        new RegExp(source).test(part.textContent)
      );
    };
    await page.waitForFunction(shows, {}, selector, pattern.source).catch(async (error) => {
      assert.match(await text(selector), pattern);
      throw error;
    });
  }

  const follow = (link) =>
    page.evaluate(async (next) => {
      location.hash = next;
      await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    }, link);

  const paste = (selector, value) =>
    page.$eval(
      selector,
      (field, pasted) => {
        field.value = pasted;
        field.dispatchEvent(new Event("input", { bubbles: true }));
      },
      value,
    );

  async function expectedRow(name, board, options) {
    const { moves, expanded, generated, frontier, branching } = await explore(board, options);
    return [
      name,
      ...[moves.length, expanded, generated, frontier].map(inWords),
      branching.toFixed(2),
    ];
  }

  journey("Compare opens on results, and follows the choices and Back", async () => {
    await sees("#compare-status", /^6 of 6/);
    const first = await rows("#counts");
    assert.deepEqual(first[0], await expectedRow("Breadth-first", EXAMPLE, { algorithm: "bfs" }));
    assert.equal(await count("#bars rect"), 6);

    await page.click("#deal");
    const board = shuffle({ width: 3, distance: 12, seed: 1 });
    assert.equal(await hash(), `#board=${asLink(board)}&goal=standard`);
    await page.click("#deal");
    assert.match(await hash(), /&seed=2$/);
    await page.goBack();
    await page.click("#more summary");
    await paste("[name=order]", "ulrd");
    await page.select("[name=limit]", "1000");
    await sees("#compare-status", /^\d of 6/);
    const limited = await rows("#counts");
    assert.deepEqual(limited[0], ["Breadth-first", "no answer within 1,000 nodes"]);
    assert.deepEqual(
      limited[5],
      await expectedRow("A*, Manhattan", board, { algorithm: "astar", order: "ulrd" }),
    );
    assert.equal(await hash(), `#board=${asLink(board)}&goal=standard&order=ulrd&limit=1000`);
    assert.ok(
      (await page.$eval("#solver", (link) => link.href)).endsWith(
        `index.html#board=${asLink(board)}&goal=standard`,
      ),
    );

    await page.evaluate(async () => {
      history.go(-3);
      await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    });
    await sees("#compare-status", /^6 of 6/);
    assert.deepEqual(await rows("#counts"), first);
  });

  journey("a change ends the search in hand, and bad input is explained", async () => {
    await follow("#algorithms=bfs");
    await sees("#compare-status", /^1 of 1/);
    // The searches run in turn, so the first would be drawn if it were left to finish.
    await page.$eval("[name=board]", (field) => {
      const counts = document.querySelector("#counts");
      window.lengths = new Set();
      const note = () => window.lengths.add(counts.rows[0].cells[1].textContent);
      new MutationObserver(note).observe(counts, { childList: true });
      for (const board of ["1 2 3/0 4 5/7 8 6", "1 2 3/4 5 6/0 7 8"]) {
        field.value = board;
        field.dispatchEvent(new Event("input", { bubbles: true }));
      }
    });
    await sees("#compare-status", /^1 of 1/);
    assert.deepEqual(await page.evaluate(() => [...window.lengths]), ["searching…", "2"]);
    for (const [board, cause] of [
      ["2 1 3/4 5 6/7 8 0", /No moves lead/],
      ["1 2 3/4 5", /row/i],
      ["#board=1,2/0,3&metric=slides", /not slides/],
    ]) {
      await paste("[name=board]", board);
      await sees("#problem", cause);
      assert.ok(await page.$eval("#views", (views) => views.hidden));
      assert.equal(await text("[name=board]"), board);
    }
    await paste("[name=board]", "index.html#board=1,0/2,3&goal=blank-first");
    assert.match(await hash(), /^#board=1,0\/2,3&goal=blank-first&/);
  });

  journey("a damaged link keeps its sound part", async () => {
    await follow("#board=1,2/0,3&goal=1,?/?,?&view=watch&algorithm=best&order=uu&seed=x&alike=1,2");
    await sees("#count", /^A\*, Manhattan: step 0 of 2$/);
    const names = [...(await text("#notice-text")).matchAll(/link’s “(\w+)”/g)].map(
      ([, name]) => name,
    );
    assert.deepEqual(names, ["goal", "algorithm", "order", "seed", "alike"]);
    await follow(`#board=${asLink(shuffle({ width: 20, seed: 1 }))}&view=watch`);
    await sees("#problem", /20.×.20, and Watch draws sides of up to 5/);
    assert.ok(await page.$eval("#notice", (notice) => notice.hidden));
  });

  journey("Watch draws what explore counts, by keyboard alone", async () => {
    const { trace, expanded, generated } = await explore(EXAMPLE, {
      algorithm: "astar",
      trace: 100,
    });
    const tiles = (selector) =>
      page.$eval(`${selector} .small-board`, ({ children }) =>
        [...children].map((tile) => Number(tile.textContent)),
      );
    const press = async (id, key = "Enter") => {
      while (!(await page.evaluate((wanted) => document.activeElement.matches(wanted), id))) {
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press(key);
    };
    await press("[name=view]", "ArrowRight");
    await sees("#count", /step 0/);
    for (const [index, { board, g, h }] of trace.slice(0, 6).entries()) {
      assert.deepEqual(await tiles("#list"), board.tiles);
      await press("#forward");
      await sees("#count", new RegExp(`step ${index + 1} `));
      assert.deepEqual(await tiles("#world .current"), board.tiles);
      assert.match(await text("#sentence"), new RegExp(`${g} \\+ ${h} = ${g + h}`));
    }
    await press("#finish");
    await sees("#sentence", /the answer has 12 moves/);
    assert.deepEqual(
      [await count("#world .node"), await count("#world .taken"), await count("#world .on-path")],
      [generated + 1, expanded + 1, 12],
    );
    assert.ok(await isInView());
    const camera = () => page.$eval("#world", ({ style }) => style.transform);
    for (const key of ["ArrowLeft", "+"]) {
      const before = await camera();
      await press("#tree", key);
      assert.notEqual(await camera(), before);
    }

    await page.click("#play");
    await sees("#count", /step [1-9]/);
    await page.select("[name=algorithm]", "bfs");
    await sees("#count", /^Breadth-first: step 0 of 300$/);
    assert.equal(await page.$eval("#play", (button) => button.ariaLabel), "Play");
    await page.click("#finish");
    await sees("#sentence", /only 300 steps are drawn/);
    assert.ok(await isInView());
  });

  const isInView = () =>
    page.evaluate(() => {
      const [frame, node] = ["#tree", "#world .current .node"].map((part) =>
        document.querySelector(part).getBoundingClientRect(),
      );
      return (
        node.left >= frame.left &&
        node.right <= frame.right &&
        node.top >= frame.top &&
        node.bottom <= frame.bottom
      );
    });

  journey("Depth matters only to a new board, and messages use the page's names", async () => {
    await follow(`#board=${EXAMPLE}&view=watch`);
    await sees("#count", /step 0 of/);
    await page.click("#forward");
    await page.keyboard.press("ArrowRight");
    await paste("[name=depth]", "");
    assert.doesNotMatch(await hash(), /depth/);
    await page.type("[name=depth]", "8");
    await sees("#count", /step 2 of/);
    await page.keyboard.press("Enter");
    assert.ok((await hash()).includes(asLink(shuffle({ width: 3, distance: 8, seed: 1 }))));

    await follow(`#board=${EXAMPLE}&view=sweep&depth=25&deepest=2`);
    await page.select("#size", "3,2");
    assert.deepEqual([await text("#size"), await text("#deal-note")], ["3,2", ""]);

    await follow(`#board=${asLink(shuffle({ width: 7, seed: 1 }))}&limit=10000000`);
    await sees("#problem", /^Breadth-first keeps its nodes.*Iterative deepening or IDA\*/);
  });

  journey("Sweep gives means, marks those that are cut off, saves and stops", async () => {
    await follow(
      "#view=sweep&boards=2&deepest=14&algorithms=bfs,astar&heuristics=manhattan&limit=1000",
    );
    await sees("#sweep-status", /Done/);
    const boards = [1, 2].map((seed) => shuffle({ width: 3, distance: 14, seed }));
    const results = await Promise.all(
      boards.map((board) => explore(board, { algorithm: "astar" })),
    );
    const mean = (results[0].generated + results[1].generated) / 2;
    const table = await rows("#means");
    assert.deepEqual(table.at(-1), ["14", "", inWords(Math.round(mean))]);
    assert.ok(table.some(([, cell]) => /^≥.*\(2.cut.off\)$/.test(cell)));
    await sees("#cut-off-note", /no true mean/);

    await page.evaluate(() => {
      HTMLAnchorElement.prototype.click = function () {
        window.saved = fetch(this.href).then((response) => response.text());
      };
    });
    await page.click("#save");
    const saved = csvParse(await page.evaluate(() => window.saved));
    assert.equal(Number(saved.at(-1).mean_generated), mean);
    const cutOff = saved.find((row) => row.cut_off === "2");
    assert.deepEqual([cutOff.mean_generated, cutOff.mean_generated_at_least >= 1000], ["", true]);

    await follow("#view=sweep&boards=1000&deepest=30");
    await sees("#means td", /\d/);
    await page.click("#stop");
    await sees("#sweep-status", /Stopped/);
    assert.match((await rows("#means"))[0][1], /\d/);
  });

  journey("each view passes axe, light and dark, and fits a phone at 200% text", async () => {
    await page.evaluate(axe.source);
    await page.click("#more summary");
    for (const [scheme, width, textSize] of [
      ["light", 1280, "100%"],
      ["dark", 390, "200%"],
    ]) {
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
      await page.setViewport({ width, height: 720 });
      await page.addStyleTag({ content: `html { font-size: ${textSize} }` });
      for (const [link, part, ready] of [
        ["#limit=1000&seed=x", "#compare-status", /of 6/],
        ["#view=watch", "#count", /step 0/],
        ["#view=sweep&boards=2&deepest=8", "#sweep-status", /Done/],
      ]) {
        await follow(link);
        await sees(part, ready);
        if (part === "#count") await page.click("#forward", { count: 2 });
        const faults = await page.evaluate(async () => {
          const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
          const controls = document.querySelectorAll("a, button, input, select, summary, textarea");
          const small = [...controls].filter(
            (control) =>
              control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44,
          );
          const { scrollWidth, clientWidth } = document.documentElement;
          return [
            ...violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`),
            ...small.map((control) => `small: ${control.outerHTML}`),
            ...(scrollWidth > clientWidth ? ["too wide"] : []),
          ];
        });
        assert.deepEqual(faults, [], `${link}, ${scheme}`);
      }
    }
  });
});
