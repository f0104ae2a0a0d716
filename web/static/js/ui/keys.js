// The page's keys. Whoever listens for one asks here what it means, and the Help shows the same list.

/** By where they work and what they do, as `KeyboardEvent.key` names them. The catalogue has help.keys.PLACE.ACTION. */
export const keys = {
  lab: {
    play: [" "],
    on: ["ArrowRight"],
    back: ["ArrowLeft"],
    first: ["Home"],
    last: ["End"],
    slower: ["["],
    faster: ["]"],
    run: [..."12345678"],
    shrink: ["Escape"],
  },
  lesson: { forward: ["ArrowRight", "PageDown"], back: ["ArrowLeft", "PageUp"] },
  present: { pen: ["P"], pointer: ["L"], erase: ["E"], undo: ["Ctrl+Z"], drop: ["Escape"] },
  page: { help: ["?"] },
};

/**
 * What a key does in a place, if anything.
 * @template {keyof typeof keys} Place
 * @param {Place} place
 * @param {KeyboardEvent} event
 */
export function actionOf(place, { key = "", ctrlKey, metaKey, altKey }) {
  // NFKC, since a Chinese keyboard types a full-width question mark.
  const name = key.length === 1 ? key.normalize("NFKC").toUpperCase() : key;
  const pressed = `${ctrlKey || metaKey ? "Ctrl+" : ""}${altKey ? "Alt+" : ""}${name}`;
  const [action] = Object.entries(keys[place]).find(([, bound]) => bound.includes(pressed)) ?? [];
  return /** @type {keyof (typeof keys)[Place] | undefined} */ (action);
}
