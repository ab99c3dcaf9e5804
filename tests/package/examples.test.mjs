// Runs each ```js block of the manual as a program of its own. A line of the form
// `expression; // => value` is an assertion, which must be reached. A block that needs a page is
// only parsed.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { node } from "../support/processes.mjs";

/** Inside the checkout, where "slidewise" means the built package. */
const FOLDER = "target/js/examples";

const pages = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)];
const examples = pages
  .filter((page) => page.endsWith(".md") && existsSync(page))
  .flatMap((page) => {
    const text = readFileSync(page, "utf8");
    return [...text.matchAll(/^```js\r?\n(.*?)^```/gms)].map(({ 1: code, index }) => ({
      place: `${page}:${text.slice(0, index).split("\n").length}`,
      code,
    }));
  });

function withAssertions(code) {
  let count = 0;
  const body = code.replace(/^.*\/\/ =>.*/gm, (line) => {
    const parts = line.match(/^\s*(?:(?:const|let) (\w+) = )?(.+); +\/\/ => (.+)$/);
    assert.ok(parts, `this is not of the form "expression; // => value": ${line}`);
    const [, name, expression, value] = parts;
    return `${name ? `let ${name} = ` : ""}expectValue(${count++}, ${expression}, ${value});`;
  });
  return `const reached = new Set();
    const { deepStrictEqual } = process.getBuiltinModule("node:assert");
    function expectValue(index, actual, expected) {
      deepStrictEqual(actual, expected);
      reached.add(index);
      return actual;
    }
    process.on("beforeExit", () => deepStrictEqual(reached.size, ${count}, "a result was not reached"));
    ${body}`;
}

test("the manual has examples", () => assert.ok(examples.length > 0));

for (const { place, code } of examples) {
  test(place, async () => {
    const ending = code.includes("require(") ? "cjs" : "mjs";
    const file = `${FOLDER}/${place.replace(/\W/g, "-")}.${ending}`;
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(file, withAssertions(code));
    await node(/\b(document|canvas)\./.test(code) ? ["--check", file] : [file]);
  });
}
