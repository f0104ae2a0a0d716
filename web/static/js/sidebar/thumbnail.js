import { loadThumbnails } from "../base/catalog.js";
import { html, useEffect, useState } from "../kit.js";

/** A problem's own samples, in a unit square. @param {{preset: import("../lab/types.js").Preset}} props */
export function Thumbnail({ preset }) {
  const [, setArrived] = useState({});
  useEffect(() => void (preset.thumbnail || loadThumbnails().then(() => setArrived({}))), [preset]);
  const { line, path } = preset.thumbnail ?? {};
  const points = preset.thumbnail?.points ?? [];
  /** @param {number[]} point */
  const at = ([x, y]) => `${x} ${1 - y}`;
  const classes = line ? [0] : [...new Set(points.map((point) => point[2] ?? 0))];
  const thickness = line ? 0.06 : points.length <= 10 ? 0.26 : 0.08;
  /** @param {number} index */
  const marks = (index) =>
    line ? `M${points.map(at).join("L")}` : points.map((p) => ((p[2] ?? 0) === index ? `M${at(p)}h0` : "")).join("");
  return html`<svg class="thumbnail" viewBox="-0.22 -0.22 1.44 1.44" aria-hidden="true">
    ${path && html`<path d=${path} stroke="currentcolor" stroke-width="0.055" />`}
    ${classes.map((index) => html`<path d=${marks(index)} stroke="var(--class-${index % 10})" stroke-width=${thickness} />`)}
  </svg>`;
}
