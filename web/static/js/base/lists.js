/**
 * A copy of a list with one item changed. Array's own `with` is too new for the browsers that a class has.
 * @template T
 * @param {readonly T[]} list
 * @param {number} index
 * @param {T} item
 */
export const replaced = (list, index, item) => list.map((old, i) => (i === index ? item : old));
