import { fetchJSON } from "./api.js";

/** @typedef {Go.words.Message} Message what the server says, in no language yet */

export const language = document.documentElement.lang;

/** @type {Record<string, string | {one?: string, other: string}>} */
const entries = {};

let complete = false;

/** @param {boolean} [all] the lab opens without the words that only dialogs, other pages and refusals say */
export async function loadWords(all = true) {
  if (complete) return;
  Object.assign(entries, await fetchJSON(`${all ? "" : "static/"}words/${language}.json`));
  complete ||= all;
}

/** Acts once all the words have come, or failed to: at once if they are here. @param {() => void} act */
export function withAllWords(act) {
  if (complete) act();
  else loadWords().then(act, act);
}

/** @param {string} id */
export const hasWords = (id) => id in entries;

/**
 * Says a catalogue entry or a server's message. An argument may be a message itself; "count" picks the plural.
 * A message that names a file's fields is said by its form for the screen.
 * @param {string | Message} id
 * @param {Record<string, unknown>} [args]
 * @returns {string}
 */
export function t(id, args = {}) {
  if (typeof id !== "string") return asWritten(id.screen && hasWords(id.screen.id) ? id.screen : id);
  const entry = entries[id];
  if (entry === undefined) {
    console.error(`missing word: ${id}`);
    return id;
  }
  const text = typeof entry === "string" ? entry : (args.count === 1 && entry.one) || entry.other;
  if (!text.includes("{{")) return text;
  return text.replace(/\{\{\s*\.(\w+)\s*\}\}/g, (_, name) => say(args[name]));
}

/** Says a message with its paths, for someone who has opened a file and can correct it. @param {Message} message */
export const asWritten = ({ id, args }) => t(id, args ?? {});

/** @param {unknown} argument */
const say = (argument) => (Object(argument).id ? asWritten(/** @type {Message} */ (argument)) : `${argument ?? ""}`);
