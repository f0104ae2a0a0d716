/** A run names its part under `part`, and the data under `name`. @param {string} key @param {string} text */
const entry = (key, text) => `${key === "part" ? "name" : key}:${text}`;

/**
 * Learns from one JSON value in two languages which words stand for which, field by field.
 * @param {any} from
 * @param {any} to
 * @returns {((value: any) => any) | undefined} what translates an edited copy; nothing if the two differ in more than words
 */
export function translation(from, to) {
  /** @type {Map<string, string>} */
  const names = new Map();

  /** @param {any} a @param {any} b @param {string} key @returns {boolean} */
  function learn(a, b, key) {
    if (typeof a === "string" && typeof b === "string") return Boolean(names.set(entry(key, a), b));
    if (!(a instanceof Object && b instanceof Object)) return a === b;
    return Object.keys({ ...a, ...b }).every((member) => learn(a[member], b[member], Array.isArray(a) ? key : member));
  }

  /** @param {any} value @returns {any} */
  function translate(value, key = "") {
    if (typeof value === "string") return names.get(entry(key, value)) ?? value;
    if (Array.isArray(value)) return value.map((item) => translate(item, key));
    if (!(value instanceof Object)) return value;
    return Object.fromEntries(Object.entries(value).map(([member, item]) => [member, translate(item, member)]));
  }

  return learn(from, to, "") ? translate : undefined;
}
