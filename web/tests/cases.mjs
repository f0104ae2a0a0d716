import { readFileSync } from "node:fs";

/** The cases that a Go test has written with figuretest.SharedCases. */
export const sharedCases = (name) =>
  readFileSync(new URL(`cases/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
