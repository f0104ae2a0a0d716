import assert from "node:assert/strict";
import { test } from "node:test";
import { readNumber } from "../static/js/ui/read-number.js";

test("numbers are read as people type them", () => {
  for (const [value, ...texts] of [
    [0.5, "0.5", "0,5", ",5", ".5", "０．５", "0。5", "０，５", " +0.5\u3000", "5e-1", "0,05E1", "５ｅ－１"],
    [-2, "-2", "−2", "－２", "–2", "-2,"],
    [0.001, "0,001"],
    [1.25, "1,25", "1,2500"],
    [1234.567, "1234,567", "1,234.567"],
    [1e6, "1,000,000"],
    [1.6388e-28, "1,6388e−28"],
  ]) {
    for (const text of texts) assert.equal(readNumber(text).value, value, text);
  }
});

test("other text is no number", () => {
  for (const text of [
    "",
    "-",
    ",",
    "1,2,3",
    "1.000,5",
    "1.2.3",
    "0x10",
    "10²",
    "½",
    "1 000",
    "Infinity",
    "1e",
    "30%",
  ]) {
    assert.equal(readNumber(text).value, Number.NaN, text);
  }
});

test("a comma before three digits has two readings, unless the number must be whole", () => {
  for (const [text, large, small] of [
    ["1,000", 1000, 1],
    ["-12，345", -12345, -12.345],
  ]) {
    const { value, readings } = readNumber(text);
    assert.equal(value, Number.NaN);
    assert.equal(readNumber(readings.large).value, large);
    assert.equal(readNumber(readings.small).value, small);
    assert.equal(readNumber(text, { whole: true }).value, large);
  }
});

test("a percentage is exact", () => {
  assert.equal(readNumber("1,1 ％", { percent: "share" }).value, 0.011);
  assert.equal(readNumber("30", { percent: "share" }).value, 30);
  assert.equal(readNumber("30%", { percent: "count" }).value, 30);
});
