import { html, useState } from "../base/preact.js";
import { scale } from "../chart/axes.js";
import { clamp, formatNumber } from "../chart/format.js";
import { NumberBox } from "./number-box.js";

const positions = 200;

/**
 * A labelled slider with a box to type in. It spans `min` to `max`; the box takes anything within `limits`.
 * With `zero`, one more stop stands for 0, at the low end or with `zeroLast` at the high end.
 * @param {import("./number-box.js").NumberProps & {min: number, max: number, log?: boolean, step?: number,
 *   limits?: [number?, number?], zeroLast?: boolean, title?: string}} props
 */
export function Slider({ log, step, limits = [], zeroLast, title, ...box }) {
  const { label, value, onChange, min, max, whole, zero, disabled, name } = box;
  const [held, setHeld] = useState(/** @type {number | null} */ (null));
  const stride = step ?? (whole ? 1 : Number(((max - min) / 100).toPrecision(1)));
  const last = log ? positions : Math.max(1, Math.round((max - min) / stride));
  const place = scale({ min, max, log }, 0, last);
  const [first, end] = [zero && !zeroLast ? -1 : 0, zero && zeroLast ? last + 1 : last];

  /** @param {number} position */
  function valueAt(position) {
    if (position < 0 || position > last) return 0;
    const exact = log ? place.invert(position) : Math.round(place.invert(position) / stride) * stride;
    return clamp(whole ? Math.round(exact) : Number(exact.toPrecision(log ? 2 : 10)), min, max);
  }

  // Neighbouring stops may round to one value; keeping the stop lets the arrow keys get past them.
  const resting = zero && value === 0 ? (zeroLast ? end : first) : clamp(Math.round(place(value)), 0, last);
  const position = held !== null && valueAt(held) === value ? held : resting;

  /** @param {any} event */
  function slide(event) {
    setHeld(event.target.valueAsNumber);
    const next = valueAt(event.target.valueAsNumber);
    if (next !== value) onChange(next);
  }

  return html`<div class="slider" data-name=${name}>
    <span class="slider-label" title=${title ?? label}>${label}</span>
    <input type="range" min=${first} max=${end} value=${position} disabled=${disabled} onInput=${slide}
      aria-label=${label} aria-valuetext=${zero && value === 0 ? zero : formatNumber(value, 4)}
      style=${{ "--filled": (position - first) / (end - first) }} />
    <${NumberBox} ...${box} min=${limits[0]} max=${limits[1]} />
  </div>`;
}
