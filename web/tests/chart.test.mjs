import assert from "node:assert/strict";
import { test } from "node:test";
import { formatCount, formatNumber, formatPercent } from "../static/js/chart/format.js";
import { ticks } from "../static/js/chart/ticks.js";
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
