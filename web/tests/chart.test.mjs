import assert from "node:assert/strict";
import { test } from "node:test";
import { formatCount, formatNumber, formatPercent } from "../static/js/chart/format.js";
import { ticks } from "../static/js/chart/ticks.js";
import { errorRange, goalLines } from "../static/js/panels/error/rules.js";
import { gaugeRange } from "../static/js/panels/gauges/range.js";
import { sharedCases } from "./cases.mjs";

test("numbers are written as Go writes them", () => {
  const formats = { number: formatNumber, count: formatCount, percent: formatPercent };
  for (const [kind, args, text] of sharedCases("numbers")) assert.equal(formats[kind](...args), text, `${args}`);
});

test("an axis has the ticks of an exported one", () => {
  for (const [axis, count, labels] of sharedCases("ticks")) {
    const texts = ticks(axis, count).map(({ text }) => text);
    assert.deepEqual(texts, labels, JSON.stringify([axis, count]));
  }
});

const rounded = ({ min, max }) => [min, max].map((end) => Number(end.toPrecision(9)));

test("the error chart has the goals and range of its export", () => {
  for (const [values, scale, goals, range] of sharedCases("error-ranges")) {
    const curves = values.map((y) => ({ y, end: { y: y.at(-1) } }));
    assert.deepEqual(
      [goalLines(scale), rounded(errorRange(curves, scale))],
      [goals, range],
      JSON.stringify([values, scale]),
    );
  }
});

test("a gauge has the range of its export", () => {
  for (const [curves, range] of sharedCases("gauge-ranges")) assert.deepEqual(rounded(gaugeRange(curves)), range);
});
