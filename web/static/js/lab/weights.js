/** @typedef {Omit<import("./types.js").Shape, "symbols">} Shape */

/**
 * The weights that a run's network is shown with: its best epoch's once it has stopped past that, else the present ones.
 * @param {import("./types.js").Frame} frame
 * @param {number} run
 * @returns {number[]}
 */
export const shownWeights = ({ runs }, run) => runs[run]?.answer ?? runs[run]?.weights ?? [];

/** A network by its sizes, such as 2-2-1. @param {Shape} shape */
export const shapeName = ({ inputs, layers }) => [inputs, ...layers.map(({ units }) => units)].join("-");

/**
 * Looks up, among the symbols that the server sent, that of a place in the flat list of weights.
 * @param {import("./types.js").Shape} shape
 * @param {number} position
 */
export function weightSymbol({ symbols }, position) {
  let rest = position;
  for (const { heads, tails, biases } of symbols) {
    const links = heads.length * tails.length;
    if (rest < links) return (heads[Math.floor(rest / tails.length)] + tails[rest % tails.length]).replace(",,", ",");
    if (rest < links + biases.length) return biases[rest - links];
    rest -= links + biases.length;
  }
  return "";
}
