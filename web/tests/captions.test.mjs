import assert from "node:assert/strict";
import { test } from "node:test";
import "./browser.mjs";

// Every character is 10 pixels wide.
document.createElement = () => ({ getContext: () => ({ measureText: (text) => ({ width: 10 * text.length }) }) });
Object.assign(document, { cookie: "" });
Object.assign(document.documentElement, { dataset: {}, classList: { toggle() {} } });
Object.assign(globalThis, {
  top: null,
  matchMedia: () => new EventTarget(),
  getComputedStyle: () => ({ fontSize: "10px", getPropertyValue: () => "" }),
});

const { captionsOf } = await import("../static/js/panels/output/captions.js");

test("long names of a user's own are shortened to differ, and cost the others nothing", () => {
  const own = ["带动量的梯度下降法学习率较大的一组", "带动量的梯度下降法学习率较小的一组"];
  const names = [...own.map((text) => ({ text, own: true })), { text: "Adam" }, { text: "Levenberg-Marquardt method" }];
  for (const tall of [false, true]) {
    const [first, second, short, long] = captionsOf(names, 60, tall);
    assert.match(first.text, /大/);
    assert.match(second.text, /小/);
    assert.ok(first.text.length <= 6 * first.lines && first.lines === (tall ? 2 : 1));
    assert.deepEqual([short, long], [{ text: "Adam", lines: 1 }, undefined]);
  }
});
