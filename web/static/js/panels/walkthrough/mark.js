import { readNumber } from "../../ui/read-number.js";

/**
 * Marks a typed answer: right, rough (too few digits to tell), the name of a known slip, sign, wrong, or text.
 * An answer may be off by one in its last digit, or by the step's tolerance. The server gives that and the slips.
 * @param {string} typed
 * @param {Go.walkthrough.Step} step
 */
export function mark(typed, { value, text, tolerance = 0, slips = {} }) {
  // No answer here has its thousands grouped, so the comma of 1,250 is a decimal mark.
  const { value: answer, plain } = readNumber(typed.replace(/[,，]/, "."));
  if (!Number.isFinite(answer)) return "text";
  if (answer === readNumber(text).value || Math.abs(answer - value) <= 1e-9 * Math.abs(value)) return "right";
  const [, whole, decimals, power = 0] = /(\d*)\.?(\d*)(?:e(.+))?$/i.exec(plain) ?? [];
  const lastDigit = 10 ** (Number(power) - decimals.length);
  /** @param {number} target */
  const miss = (target) => Math.abs(answer - target);
  /** @param {number} target */
  const isNear = (target) => miss(target) <= Math.max(1.01 * lastDigit, tolerance * Math.abs(target));
  // The old value, rounded, may by chance lie nearer the new one.
  if (miss(slips.unchanged) <= lastDigit / 2) return "unchanged";
  const [slip] =
    Object.entries({ ...slips, sign: -value })
      .filter(([, other]) => miss(other) < miss(value) && isNear(other))
      .sort(([, a], [, b]) => miss(a) - miss(b))[0] ?? [];
  const digits = (whole + decimals).replace(/^0+/, "").length;
  if (isNear(value)) return !slip && (digits >= 3 || lastDigit <= 1e-4) ? "right" : "rough";
  return slip ?? "wrong";
}
