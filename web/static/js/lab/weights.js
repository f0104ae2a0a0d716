import { subscript, superscript } from "../chart/format.js";

/** @typedef {{inputs: number, layers: {units: number, activation: string}[]}} Shape */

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
 * The symbol of a place in the flat list of weights: w₂₁ and b₂ in the first layer, w₁₂⁽²⁾ in the second.
 * @param {Shape} shape
 * @param {number} position
 */
export function weightSymbol({ inputs, layers }, position) {
  let [fanIn, rest] = [inputs, position];
  for (const [layer, { units, activation }] of layers.entries()) {
    const radial = activation === "gaussian";
    const level = layer > 0 ? `⁽${superscript(layer + 1)}⁾` : "";
    const link = [Math.floor(rest / fanIn) + 1, (rest % fanIn) + 1];
    if (rest < units * fanIn)
      return `${radial ? "c" : "w"}${subscript(link.join(Math.max(...link) > 9 ? "," : ""))}${level}`;
    rest -= units * fanIn;
    if (rest < units) return `${radial ? "σ" : "b"}${subscript(rest + 1)}${level}`;
    [fanIn, rest] = [units, rest - units];
  }
  return "";
}
