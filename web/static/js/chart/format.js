// Numbers as engine/numeric writes them, held to it by web/tests/cases/numbers.jsonl.

const raised = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const lowered = "₀₁₂₃₄₅₆₇₈₉";

/** @param {number | string} n */
export const superscript = (n) => `${n}`.replace(/\d/g, (d) => raised[+d]).replace("-", "⁻");

/** @param {number | string} n */
export const subscript = (n) => `${n}`.replace(/\d/g, (d) => lowered[+d]);

/**
 * A number to so many significant digits, as short as it can be: 0.164, 1250, 9.8e-7.
 * @param {number | null | undefined} value
 */
export function formatNumber(value, digits = 3) {
  if (value == null || Number.isNaN(value)) return "–";
  if (!Number.isFinite(value)) return value > 0 ? "∞" : "-∞";
  const size = Math.abs(value);
  const rounded = Number(value.toPrecision(digits));
  if (size !== 0 && (Math.abs(rounded) < 1e-3 || size >= 1e7)) return rounded.toExponential().replace("+", "");
  return `${size >= 10 ** digits ? Math.sign(value) * Math.round(size) : rounded}`;
}

/** A whole number with its thousands grouped. @param {number} value */
export const formatCount = (value) => `${Math.round(value)}`.replace(/\B(?=(\d{3})+$)/g, ",");

/** A share from 0 to 1, never rounded to all or none. @param {number} share */
export function formatPercent(share) {
  if (!Number.isFinite(share)) return "–";
  const percent = Math.round(share * 1000) / 10;
  return `${share > 0 && share < 1 ? Math.min(99.9, Math.max(0.1, percent)) : percent}%`;
}

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
