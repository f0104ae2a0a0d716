import { html, t, useState } from "../../kit.js";
import { readNumber } from "../../ui/read-number.js";

/**
 * Marks a typed answer: right, rough (too few digits to tell), the name of a known slip, sign, wrong, or text.
 * An answer may be off by one in its last digit, or by what rounding on the way there adds up to.
 * @param {string} typed
 * @param {import("./diagram.js").Step} step
 */
export function mark(typed, { value, text, kind, slips = {} }) {
  // No answer here has its thousands grouped, so the comma of 1,250 is a decimal mark.
  const { value: answer, plain } = readNumber(typed.replace(/[,，]/, "."));
  if (!Number.isFinite(answer)) return "text";
  if (answer === readNumber(text).value || Math.abs(answer - value) <= 1e-9 * Math.abs(value)) return "right";
  const [, whole, decimals, power = 0] = /(\d*)\.?(\d*)(?:e(.+))?$/i.exec(plain) ?? [];
  const lastDigit = 10 ** (Number(power) - decimals.length);
  // A new weight is nearly the old one, so a share of its size would excuse the whole step.
  const slack = kind === "weight" ? 0 : 0.002;
  /** @param {number} target */
  const miss = (target) => Math.abs(answer - target);
  /** @param {number} target */
  const isNear = (target) => miss(target) <= Math.max(1.01 * lastDigit, slack * Math.abs(target));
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

/** @param {{step: import("./diagram.js").Step, onSettled: (right: boolean) => void}} props */
export function Answer({ step, onSettled }) {
  const [typed, setTyped] = useState("");
  const [marked, setMarked] = useState("");
  /** @param {Event} event */
  function check(event) {
    event.preventDefault();
    const verdict = mark(typed, step);
    setMarked(verdict);
    if (verdict === "right") onSettled(true);
  }
  return html`<form class="walk-answer row" onSubmit=${check}>
    = <input type="text" name="answer" autocomplete="off" aria-label=${t("walkthrough.your-answer", { symbol: step.symbol })}
      value=${typed} onInput=${(/** @type {any} */ event) => setTyped(event.target.value)} />
    <button type="submit" class="button">${t("walkthrough.check")}</button>
    <button type="button" class="link" name="reveal" onClick=${() => onSettled(false)}>${t("walkthrough.reveal")}</button>
    <span role="status" data-mark=${marked}>${marked && t(`walkthrough.mark.${marked}`)}</span>
  </form>`;
}
