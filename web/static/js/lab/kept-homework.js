// What the browser keeps for homework. Where its storage is off or full, things last as long as the page.
import { Signal } from "../base/signal.js";

/** What could not be stored. @type {Map<string, unknown>} */
const unstored = new Map();

/** Whether everything so far has been stored. It is set again by each change. */
export const stored = new Signal({ all: true });

/** @param {unknown[]} names */
const keyOf = (names) => `homework.${JSON.stringify(names)}`;

/** @param {...unknown} names @returns {any} */
export function kept(...names) {
  const key = keyOf(names);
  try {
    return unstored.get(key) ?? JSON.parse(localStorage.getItem(key) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {object} value @param {...unknown} names */
export function keep(value, ...names) {
  const key = keyOf(names);
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
  stored.set({ all: unstored.size === 0 });
}
