// The styles of the page and the element, against MDN's record of what each browser has.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { npm, temporaryFolder } from "../project.mjs";

/** As docs/interface.md states them. */
const OLDEST = { chrome: 115, firefox: 121, safari: 16.4 };

/** A browser that lacks one of these draws a little less well, and loses no function. */
const OPTIONAL = [
  "-moz-range-thumb",
  "-webkit-details-marker",
  "-webkit-slider-thumb",
  "-webkit-tap-highlight-color",
  "field-sizing",
  "overflow-anchor",
  "scrollbar-color",
  "scrollbar-gutter",
  "scrollbar-width",
];

const project = temporaryFolder("tests/consumers/frameworks/compat");
await npm(project, "ci");
const { css } = createRequire(join(project, "package.json"))("@mdn/browser-compat-data");

/** The features in a style sheet that one of the oldest browsers lacks. */
function lacking(sheet) {
  const rules = transformSync(sheet, { loader: "css", minifyWhitespace: true }).code;
  const found = (pattern) => [...rules.matchAll(pattern)].map(([, ...parts]) => parts);
  const declarations = found(/[{;]([\w-]+):([^;{}]*)(?=[;}])/g).filter(
    ([name]) => !OPTIONAL.includes(name),
  );
  const types = [css.types, ...Object.values(css.types)];
  const used = [
    ...declarations.flatMap(([name, value]) => [
      [name, css.properties[name]],
      ...value.split(" ").map((word) => [`${name}: ${word}`, css.properties[name]?.[word]]),
    ]),
    ...found(/:([\w-]+)(?=[^;{}]*\{)/g).map(([name]) => [name, css.selectors[name]]),
    ...found(/@([\w-]+)/g).map(([name]) => [name, css["at-rules"][name]]),
    ...found(/([\w-]+)\(/g).map(([name]) => [name, types.find((type) => type[name])?.[name]]),
    ...found(/(\{[^}]*:[^{}]*;[^{}]*\{|&)/g).map(() => ["nesting", css.selectors.nesting]),
  ];
  const names = used.filter(([, feature]) => feature && !isEverywhere(feature.__compat.support));
  return [...new Set(names.map(([name]) => name))].filter((name) => !OPTIONAL.includes(name));
}

function isEverywhere(support) {
  const versionOf = ({ version_added }) => Number.parseFloat(`${version_added}`.replace("≤", ""));
  return Object.entries(OLDEST).every(([browser, oldest]) =>
    [support[browser]].flat().some((entry) => !entry.flags && versionOf(entry) <= oldest),
  );
}

test("a property, value, selector, at-rule or function that is too new is noticed", () => {
  const sheet = `a:open { anchor-name: --a; position-area: top; text-wrap: pretty; b { top: 0 } }
    @starting-style { a { color: light-dark(red, blue) } }`;
  const names = ["anchor-name", "text-wrap: pretty", "open", "starting-style", "light-dark"];
  for (const name of [...names, "nesting"]) assert.ok(lacking(sheet).includes(name), name);
});

test("the styles need nothing that the oldest browsers lack", () => {
  const sheets = readdirSync("www").filter((name) => name.endsWith(".css"));
  for (const name of sheets) assert.deepEqual(lacking(readFileSync(`www/${name}`, "utf8")), []);
  const [, rules] = readFileSync("js/element/style.ts", "utf8").match(/RULES = `(.*?)`/s);
  assert.deepEqual(lacking(rules), []);
});
