// What the browser remembers: the steps done for good, and the work on each step until the tab closes.
import { Signal } from "../kit.js";

/**
 * @typedef {import("./source.js").Page} Page
 * @typedef {import("./source.js").Lesson} Lesson
 * @typedef {{stage?: number, choice?: number, epoch?: number, experiment?: import("../lab/types.js").Experiment}} Work
 * @typedef {"localStorage" | "sessionStorage"} Shelf
 */

// Storage may be switched off or full, and the lessons work without it.

/** @param {Shelf} shelf @param {string} key */
function read(shelf, key) {
  try {
    return JSON.parse(self[shelf].getItem(key) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {Shelf} shelf @param {string} key @param {object} value */
function write(shelf, key, value) {
  try {
    self[shelf].setItem(key, JSON.stringify(value));
  } catch {}
}

const progressKey = "lessons.progress";

/** @type {Signal<{done?: string[], last?: import("./place.js").Place}>} */
export const progress = new Signal(read("localStorage", progressKey));

/** @param {(now: typeof progress.value) => typeof progress.value} change is given what any tab last wrote */
function update(change) {
  const next = change({ ...progress.value, ...read("localStorage", progressKey) });
  write("localStorage", progressKey, next);
  progress.set(next);
}

/** @param {string} lesson @param {string} step */
export const isDone = (lesson, step) => Boolean(progress.value.done?.includes(`${lesson}/${step}`));

/** @param {Page} page */
export const markDone = ({ lesson, step }) =>
  update((now) => ({ ...now, done: [...new Set(now.done).add(`${lesson}/${step}`)] }));

/** @param {import("./place.js").Place} last */
export const markPlace = (last) => update((now) => ({ ...now, last }));

export function forgetProgress() {
  write("sessionStorage", workKey, {});
  update(() => ({}));
}

const workKey = "lessons.work";

/** The reader's work on a step. An edited experiment is dropped once the step's own is no longer what it was. @param {Page} page @returns {Work} */
export function workOn(page) {
  const { base, experiment, ...rest } = read("sessionStorage", workKey)[`${page.lesson}/${page.step}`] ?? {};
  return base === baseOf(page) ? { ...rest, experiment } : rest;
}

/** @param {Page} page @param {Work} work */
export function keepWork(page, work) {
  const kept = { ...workOn(page), ...work, base: baseOf(page) };
  write("sessionStorage", workKey, { ...read("sessionStorage", workKey), [`${page.lesson}/${page.step}`]: kept });
}

/** @param {Page} page */
const baseOf = (page) => JSON.stringify(page.experiment);
