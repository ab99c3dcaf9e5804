// Journeys through the address: links, reloads and the Back button.

import assert from "node:assert/strict";
import { EXAMPLE, FIFTEEN, inOrder, play } from "./boards.mjs";
import { holdReplies } from "./worker.mjs";

const LINK = "#board=2,3,4/1,5,0/7,6,8&goal=standard&moves=dlur";

/** Links are kept for good. Add to this list, and never change an entry. */
const PINNED = [
  {
    link: "#board=2,3,4/1,5,0/7,6,8&goal=standard&moves=dlur",
    shows: { width: 3, tiles: [2, 3, 4, 1, 5, 0, 7, 6, 8], goal: inOrder(9), moves: "dlur" },
  },
  {
    link: "#board=1,2,3,4/5,6,7,8/9,10,0,11",
    rewritten: "#board=1,2,3,4/5,6,7,8/9,10,0,11&goal=standard",
    shows: {
      width: 4,
      tiles: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 11],
      goal: inOrder(12),
      moves: "",
    },
  },
  {
    link: "#board=1,2,3/8,4,0/7,6,5&goal=spiral&moves=l",
    shows: {
      width: 3,
      tiles: [1, 2, 3, 8, 4, 0, 7, 6, 5],
      goal: [1, 2, 3, 8, 0, 4, 7, 6, 5],
      moves: "l",
    },
  },
  {
    link: "#board=5,4/3,0/1,2&goal=5,4/3,2/0,1&moves=dl",
    shows: { width: 2, tiles: [5, 4, 3, 0, 1, 2], goal: [5, 4, 3, 2, 0, 1], moves: "dl" },
  },
  {
    link: "#board=1,2,3,4,5,6,7,8/9,10,11,12,13,14,0,15&goal=1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,0",
    rewritten:
      "#board=1,2,3,4,5,6,7,8/9,10,11,12,13,14,0,15&goal=1,2,3,4,5,6,7,8/9,10,11,12,13,14,15,0",
    shows: { width: 8, tiles: [...inOrder(15), 15], goal: inOrder(16), moves: "" },
  },
  {
    link: "#goal=blank-first&from=chat&board=1%2C0%2C2%2F3%2C4%2C5",
    rewritten: "#board=1,0,2/3,4,5&goal=blank-first",
    shows: { width: 3, tiles: [1, 0, 2, 3, 4, 5], goal: [0, 1, 2, 3, 4, 5], moves: "" },
  },
  {
    link: "#board=4,1,2/5,0,3&goal=1,2,3/?,?,?&metric=slides&alike=1,2/4,5&moves=l",
    shows: { width: 3, tiles: [4, 1, 2, 5, 0, 3], goal: inOrder(6), moves: "l" },
  },
];

/** As the first release saved it: two moves by hand, Solve, and one step of the answer. */
const FIRST_RELEASE_TAB = {
  hash: "#board=1,2,3/0,4,5/7,8,6&goal=1,2,3/4,5,6/7,8,0&moves=urldrrd",
  state: {
    start: { width: 3, height: 3, tiles: [1, 2, 3, 0, 4, 5, 7, 8, 6] },
    goal: { width: 3, height: 3, tiles: inOrder(9) },
    timeline: {
      moves: "urldrrd",
      answer: { from: 2, lowerBound: 5, searches: 1 },
      position: 3,
      undos: [0, 1, 2].map((position) => ({ position, replaced: { moves: "" } })),
    },
    boardDraft: "123 x45 786",
    goalDraft: "12345678x",
    mode: "play",
    notation: "tile",
    speed: 10,
    distance: "17",
    playing: true,
    hinting: false,
  },
};

/** As the second release saved it: a move by hand, and one slide of the answer from there. */
const SECOND_RELEASE_TAB = (() => {
  const work = {
    start: { width: 3, height: 3, tiles: [1, 2, 3, 0, 4, 5, 7, 8, 6] },
    goal: "own",
    ownGoal: "1 2 3 / 4 5 6 / ? ? ?",
    alike: [[1, 2]],
    metric: "slides",
    game: "u",
    following: false,
    sharesMoves: false,
  };
  const replay = { kind: "answer", moves: "udrrd", from: 1, position: 2 };
  const present = { id: 1, work: { ...work, replay, following: true }, merge: "seek" };
  const answer = { from: "u", metric: "slides", moves: "drrd", lowerBound: 3, searchedMs: 0 };
  return {
    hash: "#board=1,2,3/0,4,5/7,8,6&goal=1,2,3/4,5,6/?,?,?&metric=slides&alike=1,2",
    places: { kmclguo997b: 1 },
    state: {
      history: { past: [{ id: 0, work }], present, future: [], lastId: 1 },
      answers: { "1,2,3/0,4,5/7,8,6 1,2,3/4,5,6/?,?,? 1,2": [answer] },
      mode: "play",
      hinting: false,
      notation: "tile",
      speed: 3,
      distance: "10",
      numbers: true,
    },
  };
})();

/** Opens the page in a tab that has saved this. */
async function openSaved(visitor, key, tab) {
  const store = (name, saved) => {
    try {
      sessionStorage.setItem(name, saved);
    } catch {
      // The script also runs in the empty page that a tab starts with, which has no storage.
    }
  };
  await visitor.page.evaluateOnNewDocument(store, key, JSON.stringify(tab));
  await visitor.open(tab.hash);
}

export function shareJourneys(journey) {
  journey("a tab that the second release saved opens whole", async (visitor) => {
    await openSaved(visitor, "slidewise-2", SECOND_RELEASE_TAB);
    assert.equal(await visitor.text("#caption"), "2 slides");
    assert.match(await visitor.text("#status"), /3 slides more\s+The shortest/);
    await visitor.press("Undo");
    assert.deepEqual(await visitor.tiles(), [0, 2, 3, 1, 4, 5, 7, 8, 6]);
    await visitor.seesAddress(SECOND_RELEASE_TAB.hash);
  });

  journey(
    "so does one whose answer was never stepped in, at a speed that is gone",
    async (visitor) => {
      const tab = structuredClone(SECOND_RELEASE_TAB);
      Object.assign(tab.state.history.present.work.replay, { moves: "u", position: 1 });
      tab.state.speed = 1000;
      await openSaved(visitor, "slidewise-2", tab);
      assert.deepEqual([await visitor.letters(), await visitor.text("#speed")], ["udrrd", "10"]);
    },
  );

  journey("a tab that the first release saved opens whole", async (visitor) => {
    const { state } = FIRST_RELEASE_TAB;
    await openSaved(visitor, "slidewise-1", FIRST_RELEASE_TAB);
    await visitor.press("Difficulty");
    const after = (moves) => play(state.start.tiles, 3, moves);
    assert.deepEqual(await visitor.place(), { tiles: after("url"), count: "3 moves" });
    assert.match(await visitor.text("#status"), /5 moves more\s+The shortest/);
    const fields = ["#board-text", "#goal-text", "#notation", "#speed", "#distance"];
    const values = await Promise.all(fields.map((field) => visitor.text(field)));
    assert.deepEqual(values, [state.boardDraft, state.goalDraft, "tile", "10", "17"]);
    for (const moves of ["ur", "u", ""]) {
      await visitor.keys("Control+z");
      assert.deepEqual(await visitor.tiles(), after(moves));
    }
  });

  journey("a reload that overtakes a change of the address keeps the game", async (visitor) => {
    await visitor.open(EXAMPLE.link);
    await visitor.slide("dl");
    await visitor.page.evaluate(() => {
      addEventListener("pagehide", () => {
        const saved = JSON.parse(sessionStorage.getItem("slidewise-3"));
        const ahead = { ...saved, hash: `${saved.hash}&later`, places: {} };
        sessionStorage.setItem("slidewise-3", JSON.stringify(ahead));
      });
    });
    await visitor.page.reload();
    assert.deepEqual(await visitor.place(), {
      tiles: play(EXAMPLE.tiles, 3, "dl"),
      count: "2 moves",
    });
  });

  journey("Back and Forward return whole games, also after a reload", async (visitor) => {
    await visitor.open(EXAMPLE.link);
    await visitor.slide("dl");
    await visitor.follow("#board=1,2/0,3");
    await visitor.slide("ur");
    await visitor.page.reload();
    await visitor.go(-1);
    await visitor.slide("u");
    assert.deepEqual(await visitor.place(), {
      tiles: play(EXAMPLE.tiles, 3, "dlu"),
      count: "3 moves",
    });
    await visitor.go(1);
    assert.deepEqual(await visitor.place(), { tiles: [2, 0, 1, 3], count: "2 moves" });
  });

  journey(
    "Scramble leaves the page live, and names the number that it refuses",
    async (visitor) => {
      await visitor.open(FIFTEEN.link);
      await visitor.press("Difficulty");
      await visitor.paste("#distance", "99999999999");
      await visitor.press("Scramble");
      await visitor.sees("#distance-note", /99,?999,?999,?999/);

      const replies = await holdReplies(visitor);
      await visitor.paste("#distance", "20");
      await visitor.press("Scramble");
      await visitor.slide("u");
      assert.equal(await visitor.text("#distance-note"), "Scrambling…");
      assert.deepEqual(await visitor.tiles(), play(FIFTEEN.tiles, 4, "u"));
      await replies.allowAll();
      await visitor.sees("#caption", /^0 moves/);
      await visitor.solve();
      assert.equal(await visitor.text("#status-title"), "20 moves");
    },
  );

  journey("links keep their form and their meaning", async (visitor) => {
    await visitor.open();
    for (const { link, rewritten = link, shows } of PINNED) {
      await visitor.follow(link);
      const shown = {
        width: Number(await visitor.text("#width")),
        tiles: await visitor.tiles(),
        goal: await visitor.goal(),
        moves: await visitor.letters(),
      };
      assert.deepEqual(shown, shows, link);
      assert.equal(await visitor.text("#notice"), "", link);
      await visitor.seesAddress(rewritten);
    }
  });

  journey("the page keeps up when the browser refuses its address", async (visitor) => {
    await visitor.open(LINK);
    await visitor.page.evaluate(() => {
      history.replaceState = history.pushState = () => {
        throw new DOMException("too many calls", "SecurityError");
      };
    });
    await visitor.chooseSize(4, 2);
    assert.equal((await visitor.tiles()).length, 8);
    await visitor.paste("#board-text", EXAMPLE.text);
    await visitor.page.evaluate(() => delete history.replaceState);
    await visitor.seesAddress(`${EXAMPLE.link}&goal=standard`);
  });

  journey("a link opens its puzzle, and the address follows the play", async (visitor) => {
    await visitor.open(LINK);
    assert.deepEqual(await visitor.tiles(), EXAMPLE.tiles);
    assert.equal(await visitor.text("#goal"), "standard");
    assert.equal(await visitor.letters(), "dlur");
    assert.doesNotMatch(await visitor.text("#result"), /shortest/);
    await visitor.page.focus("#scrubber");
    await visitor.keys("End");
    await visitor.clickTile(4);
    await visitor.seesAddress(`${EXAMPLE.link}&goal=standard`);
    await visitor.press("Share");
    await visitor.page.click("#share-moves");
    await visitor.seesAddress(`${LINK}u`);
    assert.equal(await visitor.copy("Copy link"), `${visitor.url}${LINK}u`);

    await visitor.press("Shuffle");
    assert.equal(await visitor.letters(), "");
    await visitor.page.waitForFunction(() => !location.hash.includes("moves"));
    await visitor.go(-1);
    assert.deepEqual(await visitor.place(), {
      tiles: play(EXAMPLE.tiles, 3, "dluru"),
      count: "5 moves",
    });
  });

  journey(
    "without the clipboard's interface, the link is copied as a selection",
    async (visitor) => {
      await visitor.open(EXAMPLE.link);
      await visitor.page.evaluate(() => {
        delete Navigator.prototype.clipboard;
        addEventListener("copy", ({ target: { value, selectionStart, selectionEnd } }) => {
          window.copied = value.slice(selectionStart, selectionEnd);
        });
      });
      await visitor.press("Share", "Copy link");
      const link = `${visitor.url}${EXAMPLE.link}&goal=standard`;
      assert.equal(await visitor.page.evaluate(() => window.copied), link);
      assert.equal(await visitor.focusedId(), "copy-link");
    },
  );

  journey("a reload loses nothing", async (visitor) => {
    const parts = [
      "#tiles >>> [role=grid]",
      "#board-text",
      "#board-note",
      "#caption",
      "#result",
      "#speed",
    ];
    const look = () => Promise.all(parts.map((part) => visitor.text(part)));
    await visitor.open(EXAMPLE.link);
    await visitor.solve();
    await visitor.page.select("#notation", "numbers");
    await visitor.page.select("#speed", "10");
    await visitor.paste("#board-text", `${EXAMPLE.text} # mine`);
    await visitor.clickTile(8, 6);
    const before = await look();
    await visitor.page.reload();
    assert.deepEqual(await look(), before);
    await visitor.press("Undo");
    assert.deepEqual(await visitor.tiles(), play(EXAMPLE.tiles, 3, "d"));
  });

  journey("a damaged link gets a message, as text", async (visitor) => {
    const markup = "<b id=markup>bold</b>";
    await visitor.open(`#board=${markup}`);
    assert.match(await visitor.text("#notice"), /damaged, so its board was left out/);
    assert.equal((await visitor.tiles()).length, 9);

    for (const [hash, message] of [
      ["#%E0%A4%A", /holds no board/],
      ["#board=2,3,4/1,5,0/7,6", /board was left out/],
      [`${EXAMPLE.link}&goal=${markup}`, /standard goal is in use/],
      [`${EXAMPLE.link}&metric=${markup}`, /moves are counted/],
      [`${EXAMPLE.link}&alike=1,99`, /look-alike tiles were left out.*99/],
      [`${EXAMPLE.link}&moves=dl${markup}`, /moves were left out.*</],
      [`${EXAMPLE.link}&moves=dd`, /moves were left out.*position 2/],
    ]) {
      await visitor.follow(hash);
      assert.match(await visitor.text("#notice"), message);
      assert.equal(await visitor.page.$("#markup"), null);
    }
    assert.deepEqual(await visitor.tiles(), EXAMPLE.tiles);
    assert.match(await visitor.page.evaluate(() => location.hash), /moves=dd$/);
    await visitor.page.select("#goal", "spiral");
    await visitor.seesAddress(`${EXAMPLE.link}&goal=spiral`);
    await visitor.press("Dismiss");
    assert.equal(await visitor.text("#notice"), "");
  });
}
