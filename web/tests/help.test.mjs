import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { search, splitAt } from "../static/js/dialogs/help/search.js";
import { actionOf, keys } from "../static/js/ui/keys.js";

const sections = [
  ["a", "Data", "Files", "A CSV file, or homework in C++ (a.b)."],
  ["b", "Homework", "Marking", "Drop the hand-ins."],
  ["c", "作业", "作业的批改", "把文件拖到页面上。"],
  ["d", "实验", "学习率", "学习率过大时误差发散。可导出 CSV 文件。"],
].map(([place, page, heading, text]) => ({ place, page, heading, text, level: 2 }));

test("a search needs every term, and puts headings first", () => {
  for (const [text, places] of [
    ["csv", "ad"],
    ["HOMEWORK mark", "b"],
    ["file", "a"],
    ["c++ (a.b)", "a"],
    ["csv nothing", ""],
    ["  ", ""],
    ["发散", "d"],
    ["文件", "cd"],
    ["导出csv", "d"],
    ["如何批改作业？", "c"],
    ["学生名单", ""],
    ["i", "ab"],
  ]) {
    const found = search(sections, text).map(({ section }) => section.place);
    assert.equal(found.join(""), places, text);
  }
});

test("matches are cut out as they are written", () => {
  assert.deepEqual(splitAt("In C++ or c", ["c++", "."]), ["In ", "C++", " or c"]);
});

test("the Help has words for each key, and for no other", () => {
  const bound = Object.entries(keys).flatMap(([place, actions]) => [
    `help.keys.${place}`,
    ...Object.keys(actions).map((action) => `help.keys.${place}.${action}`),
  ]);
  const words = JSON.parse(readFileSync(new URL("../../engine/words/en/help.json", import.meta.url), "utf8"));
  assert.deepEqual(
    bound.sort(),
    Object.keys(words)
      .filter((id) => id.startsWith("help.keys."))
      .sort(),
  );
});

test("a key is known in either case and width, but not with another modifier", () => {
  assert.equal(actionOf("page", { key: "？", shiftKey: true }), "help");
  assert.equal(actionOf("present", { key: "p" }), "pen");
  assert.equal(actionOf("present", { key: "p", ctrlKey: true }), undefined);
  assert.equal(actionOf("present", { key: "z", metaKey: true }), "undo");
  assert.equal(actionOf("lesson", { key: "ArrowLeft", altKey: true }), undefined);
});
