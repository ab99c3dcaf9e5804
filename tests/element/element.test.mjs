// `<slide-puzzle>` from the packed tarball: on a server, by script tag and through a bundler.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { build } from "esbuild";
import { installTarball, temporaryFolder } from "../consumers/project.mjs";
import { EXAMPLE, inOrder, play } from "../page/boards.mjs";
import { PATIENCE_MS, Visitor } from "../page/visitor.mjs";
import { browserNames, launch, serve } from "../support/browsers.mjs";
import { node } from "../support/processes.mjs";

const GAME = [1, 2, 3, 0, 4, 5, 7, 8, 6];
const DARK = "--slide-text: #eceae4; --slide-tray: #0b0d0e; --slide-tile: #122b38";

const project = temporaryFolder("tests/element/app");
await installTarball(project);
const bundling = { entryPoints: ["main.mjs"], outfile: "bundle.js", bundle: true, minify: true };
await build({ absWorkingDir: project, ...bundling });
const server = await serve(project);
after(server.close);

test("a server may import it, both ways", async () => {
  const program = `import("slidewise/element").then((module) =>
    console.log(typeof module.SlidePuzzle, typeof require("slidewise/element").SlidePuzzle))`;
  assert.equal((await node(["-e", program], { cwd: project })).trim(), "function function");
});

test("TypeScript knows its tag, properties and events, with no React or an untyped one", async () => {
  cpSync(join(project, "typed.mts"), join(project, "typed.cts"));
  const tsc = resolve("node_modules/typescript/bin/tsc");
  const options = ["--strict", "--noEmit", "--module", "node16", "typed.mts", "typed.cts"];
  assert.equal(await node([tsc, ...options], { cwd: project }), "");
  mkdirSync(join(project, "node_modules/react"));
  writeFileSync(join(project, "node_modules/react/index.js"), "");
  assert.equal(await node([tsc, ...options], { cwd: project }), "");
});

/** A visitor to a page of several puzzles, which notes their events. */
class Reader extends Visitor {
  async open() {
    await super.open();
    await this.page.evaluate(() => {
      window.heard = [];
      for (const type of ["move", "solved", "pick"]) {
        addEventListener(type, ({ target, detail }) => {
          const what = detail.moves ?? [detail.tile, detail.onto ?? []].flat();
          window.heard.push(`${target.id} ${type} ${what}${detail.byHand ? " by hand" : ""}`);
        });
      }
    });
  }

  heard() {
    return this.page.evaluate(() => window.heard.splice(0));
  }

  set(puzzle, properties) {
    return this.page.$eval(puzzle, (element, all) => void Object.assign(element, all), properties);
  }

  /** Waits until a part of a puzzle holds this text. */
  async reads(puzzle, part, pattern) {
    const holds = (host, name, source) => {
      const { textContent } = document
        .querySelector(host)
        .shadowRoot.querySelector(`[part=${name}]`);
      return new RegExp(source).test(textContent);
    };
    await this.page.waitForFunction(holds, {}, puzzle, part, pattern.source).catch(async () => {
      assert.match(await this.text(`${puzzle} >>> [part=${part}]`), pattern);
    });
  }

  async tap(puzzle, tile) {
    await this.page.mouse.click(...(await this.middleOf(tile, puzzle)));
  }

  shows(puzzle) {
    return this.tiles(undefined, puzzle);
  }
}

for (const name of browserNames) {
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await launch(name);
    });
    after(() => browser?.close());

    const visit = (title, steps, url = `${pathToFileURL(project)}/script.html`) =>
      test(`${title}, in ${name}`, async () => {
        const page = await browser.newPage();
        const faults = [];
        page.on("pageerror", (error) => faults.push(String(error)));
        page.setDefaultTimeout(PATIENCE_MS);
        const reader = new Reader(page, url);
        await reader.open();
        await steps(reader, page);
        assert.deepEqual(faults, []);
        await page.close();
      });

    visit(
      "in a bundle, under a strict policy, it finds the answer and plays it",
      async (reader, page) => {
        assert.equal(await page.evaluate(() => window.solved), EXAMPLE.moves);
        assert.deepEqual(await reader.shows("#found"), inOrder(9));
        assert.equal(await page.$eval("#found", ({ offsetWidth }) => offsetWidth), 320);
      },
      `${server.url}bundle.html`,
    );

    visit("a replay follows its buttons, its keys and a script", async (reader, page) => {
      const isAfter = async (count) => {
        const tiles = play(EXAMPLE.tiles, 3, EXAMPLE.moves.slice(0, count));
        assert.deepEqual(await reader.shows("#replay"), tiles);
        assert.equal(await page.$eval("#replay", ({ position }) => position), count);
      };
      await reader.reads("#replay", "caption", /^Slide 8 up0 \/ 19$/);
      await page.click('#replay >>> [aria-label="Step forward"]');
      await reader.keys("ArrowRight", "ArrowRight", "ArrowLeft");
      await reader.tap("#replay", 5);
      await isAfter(2);
      assert.deepEqual(
        await reader.heard(),
        ["d", "dl", "dlu", "dl"].map((made) => `replay move ${made}`),
      );

      await reader.set("#replay", { position: 99 });
      await isAfter(19);
      assert.deepEqual(await reader.heard(), []);
      await page.$eval("#replay", (puzzle) => {
        puzzle.play();
        puzzle.pause();
      });
      await reader.frames();
      await isAfter(0);
      await reader.set("#replay", { speed: 500 });
      await page.click('#replay >>> [aria-label="Play"]');
      await reader.reads("#replay", "caption", /^Solved19 \/ 19$/);
      assert.equal((await reader.heard()).at(-1), `replay solved ${EXAMPLE.moves}`);
    });

    visit("keys go only to the puzzle in focus", async (reader) => {
      await reader.keys("ArrowLeft");
      await reader.tap("#game", 4);
      await reader.keys("ArrowLeft", "ArrowUp", "Tab", "Shift+ArrowLeft");
      assert.deepEqual(await reader.shows("#game"), inOrder(9));
      assert.deepEqual(await reader.shows("#other"), play(GAME, 3, "rr"));
      const events = [
        "game move r",
        "game move rr",
        "game move rrd",
        "game solved rrd",
        "other move rr",
      ];
      assert.deepEqual(
        await reader.heard(),
        events.map((event) => `${event} by hand`),
      );
    });

    visit("it answers anew after a stray move, by the rules that it is given", async (reader) => {
      await reader.set("#game", { controls: true, metric: "slides" });
      await reader.reads("#game", "caption", /^Slide 2 tiles left0 \/ 2$/);
      await reader.tap("#game", 1);
      await reader.reads("#game", "caption", /^Slide 1 up1 \/ 4$/);
      await reader.set("#game", { goal: "1 2 3/5 ? ?/? ? ?", alike: [[4, 5]] });
      await reader.reads("#game", "caption", /^Slide 4 left0 \/ 1$/);
      await reader.tap("#game", 4);
      assert.equal((await reader.heard()).at(-1), "game solved r by hand");
    });

    visit("`current` follows the board, and `reset` goes back", async (reader, page) => {
      const current = () => page.$eval("#game", (puzzle) => puzzle.current?.tiles);
      await reader.set("#game", { moves: "rrd", controls: true, position: 1, speed: 1000 });
      await reader.tap("#game", 2);
      assert.deepEqual(await current(), play(GAME, 3, "ru"));
      await reader.heard();
      await page.$eval("#game", (puzzle) => {
        puzzle.position = 1;
        puzzle.play();
        puzzle.reset();
      });
      await reader.frames();
      await reader.reads("#game", "caption", /^Slide 4 left0 \/ 3$/);
      assert.deepEqual([await current(), await reader.shows("#game")], [GAME, GAME]);
      assert.deepEqual(await reader.heard(), []);
      const atOnce = (puzzle, board) => Object.assign(puzzle, { board }).current?.width;
      assert.equal(await page.$eval("#game", atOnce, "1 2/0 3"), 2);
      assert.equal(await page.$eval("#game", atOnce, "1 2 3"), undefined);
    });

    visit("moves are given in any notation, and told in the blank's letters", async (reader) => {
      for (const [notation, moves] of Object.entries({ tile: "L2U", numbers: "5 6" })) {
        await reader.set("#game", { moves, notation, position: 2 });
        await reader.tap("#game", 6);
        assert.equal((await reader.heard()).at(-1), "game solved rrd by hand");
      }
    });

    visit("pickable tiles are tapped and dragged, and stay put", async (reader, page) => {
      await reader.set("#game", { pickable: true, marked: [2, 7] });
      await reader.tap("#game", 4);
      await reader.keys("ArrowRight", "Enter");
      const [from, to] = [await reader.middleOf(5, "#game"), await reader.middleOf(0, "#game")];
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 3 });
      await page.mouse.up();
      assert.deepEqual(await reader.heard(), ["game pick 4", "game pick 5", "game pick 5,0"]);
      assert.deepEqual(await reader.shows("#game"), GAME);
      assert.deepEqual(await reader.tiles("[aria-pressed=true]", "#game"), [2, 7]);
    });

    visit("a doubt is given by cell, and goes with the tile", async (reader) => {
      const inDoubt = () => reader.tiles('[aria-label*="in doubt"]', "#game");
      await reader.set("#game", { doubtful: [0, 4] });
      await reader.tap("#game", 4);
      assert.deepEqual(await inDoubt(), [1, 4]);
      await reader.set("#game", { doubtful: null });
      assert.deepEqual(await inDoubt(), []);
    });

    visit("a target stays on its cell, and a dimmed tile is finished", async (reader, page) => {
      const labelled = (words) => reader.tiles(`[aria-label*=", ${words}"]`, "#game");
      const badges = () =>
        page.$$eval("#game >>> [role=gridcell]", (cells) =>
          cells.map((cell) => getComputedStyle(cell, "::after").content !== "none"),
        );
      const badged = async () => (await badges()).flatMap((has, cell) => (has ? cell : []));
      await reader.set("#game", { dimmed: [1, 2, 3], marked: [6, 4], targets: [5, 3] });
      assert.deepEqual(await labelled("4 goes here"), [0]);
      await reader.tap("#game", 5);
      assert.deepEqual(await labelled("4 goes here"), [4]);
      assert.deepEqual(await labelled("6 goes here"), [0]);
      assert.deepEqual(await labelled("finished"), [1, 2, 3]);
      assert.deepEqual(await badged(), [3, 5]);

      // None of these cells is in line with the blank, and nothing moves.
      await reader.set("#game", { targets: [7] });
      assert.deepEqual([await badged(), await labelled("6 goes here")], [[7], [8]]);
      await reader.set("#game", { dimmed: [7] });
      assert.deepEqual(await reader.tiles(".dimmed", "#game"), [7]);
      await reader.set("#game", { marked: [5] });
      assert.deepEqual(await labelled("5 goes here"), [8]);
      await reader.set("#game", { picture: "wide.svg" });
      assert.deepEqual(await badged(), []);
      await reader.set("#game", { targets: [9] });
      await reader.reads("#game", "error", /^targets: there is no cell 9/);
    });

    visit("dimmed numbers can be read, in light and dark", async (reader, page) => {
      await page.evaluate(axe.source);
      await reader.set("#game", { dimmed: [1, 2, 3], marked: [6], targets: [5] });
      for (const style of ["", DARK]) {
        await reader.set("#game", { style });
        const { violations, passes } = await page.evaluate(() => window.axe.run("#game"));
        assert.deepEqual(violations, []);
        const { nodes } = passes.find(({ id }) => id === "color-contrast");
        assert.ok(nodes.some(({ html }) => html.includes(">1<")));
      }
      await reader.set("#figure", { dimmed: [1], marked: [3], targets: [2] });
      const label = await page.$eval("#figure >>> [role=img]", ({ ariaLabel }) => ariaLabel);
      assert.equal(label, "Sliding puzzle: 1 (finished) 2 / blank (3 goes here) 3");
    });

    visit("a bad attribute shows its cause in place, as text", async (reader, page) => {
      for (const [attribute, value, cause] of [
        ["board", "1 2 3 3", /^board: .*3 appears twice/],
        ["board", "1 2 3 four", /^board: "four"/],
        ["board", null, /^board: it is missing/],
        ["board", inOrder(51 * 51), /^board: it is 51x51/],
        ["goal", "1 2/3 0", /^goal: /],
        ["moves", "dd", /^moves: .*position 2/],
        ["moves", "D1", /^moves: .*choose the notation/],
        ["notation", "tiles", /^notation: .*"tiles"/],
        ["notation", "numbers", /^moves: .*position 1/],
        ["alike", "1,99", /^alike: .*99/],
        ["metric", "<b>taps</b>", /^metric: .*"<b>taps<.b>"/],
        ["speed", "-1", /^speed: .*"-1"/],
        ["marked", "one", /^marked: "one"/],
        ["dimmed", "1,-2", /^dimmed: "-2"/],
        ["targets", "4", /^targets: cell 4 has no tile in "marked"/],
        ["picture", "missing.png", /^picture: "missing.png"/],
      ]) {
        const good = await page.$eval("#replay", (puzzle, key) => puzzle[key], attribute);
        await reader.set("#replay", { [attribute]: value });
        await reader.reads("#replay", "error", cause);
        await reader.set("#replay", { [attribute]: good });
        await reader.reads("#replay", "error", /^$/);
      }
      await reader.set("#replay", { board: "2 1/3 0", moves: null });
      await reader.reads("#replay", "error", /unsolvable|cannot/);
      assert.deepEqual(await reader.shows("#game"), GAME);
    });

    visit(
      "a picture keeps its shape, and the page's styles reach the parts",
      async (reader, page) => {
        const ofTile = (read) => page.$eval('#game >>> [aria-label^="Tile 2,"] > div', read);
        await page.addStyleTag({
          content: "#game { --slide-text: #010203 } #game::part(tile) { border-radius: 7px }",
        });
        await reader.set("#game", { picture: "wide.svg" });
        await page.waitForFunction(() => document.querySelector("#game").offsetHeight < 200);
        const shape = await ofTile(({ offsetWidth, offsetHeight }) => offsetWidth / offsetHeight);
        assert.ok(Math.abs(shape - 2) < 0.1, `a tile is ${shape} times as wide as it is high`);
        const [image, ...styles] = await ofTile((face) => {
          const { backgroundImage, color, borderRadius } = getComputedStyle(face);
          return [
            backgroundImage,
            color,
            borderRadius,
            getComputedStyle(face.firstChild).visibility,
          ];
        });
        assert.match(image, /wide\.svg/);
        assert.deepEqual(styles, ["rgb(1, 2, 3)", "7px", "hidden"]);
      },
    );

    visit("properties take any board, also before it is defined", async (reader, page) => {
      for (const board of [
        [1, 2, 0, 3],
        [
          [1, 2],
          [0, 3],
        ],
        { width: 2, height: 2, tiles: [1, 2, 0, 3] },
      ]) {
        await reader.set("#game", { board: "3 2 1 0" });
        await reader.set("#game", { board });
        assert.deepEqual(await reader.shows("#game"), [1, 2, 0, 3]);
      }
      await page.evaluate(() => {
        const early = new DOMParser().parseFromString("<slide-puzzle id=early>", "text/html");
        const properties = { board: "1 2/0 3", moves: "ur", position: 1 };
        document.body.append(Object.assign(early.querySelector("#early"), properties));
      });
      assert.deepEqual(await reader.shows("#early"), [0, 2, 1, 3]);
      await page.addScriptTag({ url: "node_modules/slidewise/dist/element.js" });
    });

    visit("it reads a link, and a board and a goal that repeat tiles", async (reader) => {
      const link = "#board=1,2,3/0,4,5/7,8,6&goal=1,2,3/4,5,0/7,8,6&metric=slides";
      await reader.set("#game", { controls: true, board: link });
      await reader.reads("#game", "caption", /^Slide 2 tiles left0 \/ 1$/);
      await reader.set("#game", { board: "1 1 1/2 2 2/3 3 0", goal: "3 3 2/2 2 1/1 1 0" });
      await reader.reads("#game", "caption", /0 \/ 24$/);
    });

    visit("in an iframe and back, it keeps its style and can be played", async (reader, page) => {
      const game = await page.$("#game");
      const width = () => game.evaluate(({ offsetWidth }) => offsetWidth);
      await game.evaluate(async (puzzle) => {
        const frame = Object.assign(document.createElement("iframe"), { srcdoc: "" });
        Object.assign(frame, { width: 400, height: 400 });
        document.body.prepend(frame);
        await new Promise((resolve) => frame.addEventListener("load", resolve));
        document.createElement("template").content.append(puzzle);
        frame.contentDocument.body.append(Object.assign(puzzle, { board: "1 2/0 3" }));
      });
      assert.equal(await width(), 320);
      await page.mouse.click(260, 260);
      assert.equal(await game.evaluate(({ position }) => position), 1);
      await game.evaluate((puzzle) => document.body.append(puzzle));
      assert.equal(await width(), 320);
      assert.deepEqual(await reader.shows("#game"), inOrder(4));
    });

    visit("a puzzle that is taken off the page stops", async (reader, page) => {
      await page.$eval("#replay", (puzzle) => {
        window.removed = Object.assign(puzzle, { speed: 1000 });
        puzzle.play();
        puzzle.remove();
      });
      await reader.frames();
      assert.equal(await page.evaluate(() => window.removed.position), 0);
    });

    visit("everything has a name, and axe-core finds nothing", async (_, page) => {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`),
        [],
      );
      const label = await page.$eval("#figure >>> [role=img]", ({ ariaLabel }) => ariaLabel);
      assert.equal(label, "Sliding puzzle: 1 2 / blank 3");
    });
  });
}
