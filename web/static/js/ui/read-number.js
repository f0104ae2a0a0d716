const decimal = /^([-+]?(?:\d+\.?\d*|\.\d+))(?:e([-+]?\d+))?$/i;
const grouped = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;

/**
 * Typed text in the plain signs of a number. Unlike NFKC this leaves 10² alone, which is not 102.
 * @param {string} typed
 */
const plainSigns = (typed) =>
  typed
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−–—]/g, "-")
    .replace(/[。｡]/g, ".")
    .trim();

/**
 * Reads a number as people type it: 0.5, 0,5, ０。５, −2, 1e-3, 1,000,000. `value` is NaN for anything else.
 * A text such as 1,250 has two `readings`, and a value only if the number must be whole.
 * `plain` is the number written with a point and no grouping, its digits as typed.
 * @param {string} typed
 * @param {{whole?: boolean, percent?: "share" | "count"}} [options] `percent` reads 30% as 0.3, or as 30
 * @returns {{value: number, plain: string, readings?: {large: string, small: string}}}
 */
export function readNumber(typed, { whole, percent } = {}) {
  const signs = plainSigns(typed);
  const text = percent ? signs.replace(/\s*%$/, "") : signs;
  const large = text.replaceAll(",", "");
  if (grouped.test(text) && /^[^,]+,\d+$/.test(text) && !whole) {
    // With one more zero it is a decimal, which matters where the keypad has no point.
    return { value: Number.NaN, plain: text, readings: { large, small: `${text}0` } };
  }
  const plain = grouped.test(text) ? large : text.replace(",", ".");
  const [, digits, power = 0] = decimal.exec(plain) ?? [];
  const shift = percent === "share" && text !== signs ? 2 : 0;
  return { value: Number(`${digits}e${Number(power) - shift}`), plain };
}
