import { html, useLayoutEffect, useRef, useState } from "../base/preact.js";
import { t } from "../base/words.js";
import { formatNumber } from "../chart/format.js";
import { readNumber } from "./read-number.js";
import { toast } from "./toast.js";

/**
 * @typedef {object} NumberProps
 * @property {string} label
 * @property {number} value
 * @property {(value: number) => void} onChange
 * @property {number} [min]
 * @property {number} [max]
 * @property {boolean} [whole]
 * @property {boolean} [shares] lets 30% stand for 0.3
 * @property {number} [digits] significant digits shown
 * @property {string} [zero] the word that stands for 0, such as "all"
 * @property {() => void} [onClear] lets the box be emptied, where the value is optional
 * @property {boolean} [disabled]
 * @property {string} [name]
 */

/**
 * A box to type a number in. Enter or leaving it commits; Escape goes back; a mistake is explained.
 * @param {NumberProps} props
 */
export function NumberBox(props) {
  const { label, value, onChange, min, max, whole, shares, digits = 4, zero, onClear, disabled, name } = props;
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));

  /** @param {string} text */
  function commit(text) {
    if (typed === null) return;
    setTyped(null);
    const entry = text.trim();
    if (onClear && entry === "") return onClear();
    const percent = shares ? "share" : /[%％]/.test(label) ? "count" : undefined;
    const { value: number, readings } = readNumber(zero && [zero, ""].includes(entry) ? "0" : entry, {
      whole,
      percent,
    });
    if (readings) toast(t("controls.ambiguous", { label, text, ...readings }), "error");
    else if (!Number.isFinite(number)) toast(t("page.not-a-number", { label, text }), "error");
    else if (whole && !Number.isInteger(number)) toast(t("page.not-whole", { label, text }), "error");
    else if (min !== undefined && number < min) toast(t("page.too-small", { label, text, min }), "error");
    else if (max !== undefined && number > max) toast(t("page.too-large", { label, text, max }), "error");
    else if (number !== value) onChange(number);
  }

  const shown = onClear && !Number.isFinite(value) ? "" : zero && value === 0 ? zero : formatNumber(value, digits);
  // A value that moves on, such as the epoch, stays selected, so that typing still replaces it.
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  const input = box.current;
  const selected = input?.matches(":focus") && input.selectionStart === 0 && input.selectionEnd === input.value.length;
  useLayoutEffect(() => void (selected && typed === null && input?.select()), [shown]);
  const length = Math.max(shown.length, Math.min(typed?.length ?? 0, 10));
  // An iPhone's number pad has no minus sign, so a box that may need one gets the whole keyboard.
  const keyboard = min !== undefined && min >= 0 ? "decimal" : "text";
  return html`<input ref=${box} class="number" type="text" autocomplete="off" autocapitalize="off" spellcheck=${false}
    aria-label=${label} name=${name} style=${{ "--length": `${length}` }} inputmode=${keyboard} disabled=${disabled} value=${typed ?? shown}
    placeholder=${onClear && t("page.off")}
    onInput=${(/** @type {any} */ event) => setTyped(event.target.value)}
    onBlur=${(/** @type {any} */ event) => commit(event.target.value)}
    onKeyDown=${(/** @type {any} */ event) => {
      if (event.isComposing) return; // the key belongs to the input method
      if (event.key === "Enter") commit(event.target.value);
      if (event.key === "Escape") setTyped(null);
    }} />`;
}
