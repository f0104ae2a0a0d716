import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const tooNew = {
  js: [
    "[2, 1].toSorted();",
    "export const f = (untyped) => untyped.toReversed();",
    "export const f = (untyped) => untyped?.with(0, 1);",
    "new Float64Array(1).toSorted();",
    'document.createElement("canvas").getContext("2d").roundRect(0, 0, 1, 1);',
    "export const f = (untyped) => untyped.roundRect(0, 0, 1, 1);",
    "Object.groupBy([], String);",
    "const { withResolvers } = Promise;",
    "AbortSignal.timeout(1);",
    "new Set().union(new Set());",
    "new OffscreenCanvas(1, 1);",
    "window.requestIdleCallback(() => {});",
    "document.body.checkVisibility();",
    "document.body.inert = true;",
    'document.body.style.translate = "1px";',
    "/(?<=a)b/.test(location.hash);",
    "export class A { static { this.a = 1; } }",
  ],
  css: [
    "a { height: 100dvh }",
    "a { width: 50cqw }",
    "a { translate: 1px }",
    "a { grid-template-columns: subgrid }",
    'a::after { content: "x" / "" }',
    "a { color: red; color: color-mix(in srgb, var(--a), red) }",
    "a:has(b) { color: red }",
    "@supports selector(:has(a)) { a:has(b) { display: none } }",
    "@supports (color: red) { a:has(b) { color: red } }",
    "a { & b { color: red } }",
    "a { .b { color: red } }",
    "@media (width > 1px) { a { color: red } }",
  ],
};

const fine = {
  js: ["[1].at(-1); structuredClone({}); document.body.showPopover?.();", "({ with() {} }).with();"],
  css: [
    "a { height: 100vh; height: 100dvh }",
    "@supports selector(:has(a)) { a:has(b) { color: red } }",
    "a { container-type: size } @container (width > 1px) { b { width: 50cqw } }",
  ],
};

test("the check fails on all that is too new, and on nothing else", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "compat-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const plant = (samples, prefix) =>
    Object.entries(samples).flatMap(([extension, sources]) =>
      sources.map((source, i) => {
        const name = `${prefix}-${i}.${extension}`;
        writeFileSync(join(folder, name), source);
        return { name, source };
      }),
    );
  const [faulty, sound] = [plant(tooNew, "new"), plant(fine, "fine")];
  const { status, stderr } = spawnSync(process.execPath, ["scripts/compat/check.mjs", folder], { encoding: "utf8" });
  const reported = [...faulty, ...sound].filter(({ name }) => stderr.includes(`${name}:`));
  assert.deepEqual(reported, faulty);
  assert.equal(status, 1);
});
