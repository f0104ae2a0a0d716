import { circle } from "../../chart/paths.js";
import { drawPoint } from "../../chart/points.js";
import {
  Canvas,
  clamp,
  colour,
  drawLabel,
  html,
  pointerAt,
  t,
  useLab,
  useRef,
  useSignal,
  useState,
} from "../../kit.js";
import { isCleared } from "../../lab/address.js";
import { arrowKeys, consume } from "../../ui/gestures.js";
import { commit, pointsOf } from "./brush.js";
import { brush, rowsOf } from "./painting.js";
import { applyStroke, reach, windowOf } from "./stroke.js";

/** @typedef {import("./stroke.js").Place} Place */

/**
 * Lies over a run's picture while painting, and shows a stroke until it ends and becomes data.
 * @param {{kind: string, plot: import("../../chart/axes.js").Plot}} props
 */
export default function PaintLayer({ kind, plot }) {
  const lab = useLab();
  const held = useSignal(brush);
  const path = useRef(/** @type {Place[]} */ ([]));
  const [cursor, setCursor] = useState(/** @type {Place | null} */ (null));
  const rows = lab.allows("problem") ? rowsOf(lab) : null;
  if (!held || !rows || kind !== (rows.classes ? "boundary" : "curve")) return null;
  const cleared = isCleared(lab.experiment);
  const before = cleared ? [] : pointsOf(rows);
  const stroked = () => (path.current.length > 0 ? applyStroke(before, held.tool, path.current, plot) : before);

  /** @param {Place} place */
  function moveTo(place) {
    if (path.current.length > 0) path.current.push(place);
    setCursor(place);
  }

  /** @param {Place} place */
  function press(place) {
    path.current = [place];
    setCursor({ ...place });
  }

  function lift() {
    const after = stroked();
    path.current = [];
    setCursor(cursor && { ...cursor });
    if (rows && (after.length !== before.length || after.some((point, i) => point !== before[i])))
      commit(lab, rows, after, windowOf(plot));
  }

  /** Arrows move the brush; Enter dabs, or begins and ends a move or a curve. @param {KeyboardEvent} event */
  function key(event) {
    const { x, y } = cursor ?? { x: plot.left + plot.width / 2, y: plot.top + plot.height / 2 };
    const arrow = arrowKeys[event.key];
    if (!arrow && event.key !== "Enter" && event.key !== " ") return;
    consume(event);
    if (arrow) {
      moveTo({
        x: clamp(x + arrow[0] * reach, plot.left, plot.right),
        y: clamp(y - arrow[1] * reach, plot.top, plot.bottom),
      });
    } else if (path.current.length > 0) {
      lift();
    } else {
      press({ x, y });
      if (held?.tool !== "move" && held?.tool !== "curve") lift();
    }
  }

  /** @param {CanvasRenderingContext2D} g */
  function draw(g) {
    /** @param {number} x @param {number} y @param {number} radius @param {string} fill @param {string} edge */
    function disc(x, y, radius, fill, edge) {
      const outline = circle(x, y, radius);
      Object.assign(g, { fillStyle: fill, strokeStyle: edge });
      g.fill(outline);
      g.stroke(outline);
    }
    if (cleared) {
      g.fillStyle = colour("well");
      g.fillRect(plot.left - 1, plot.top - 1, plot.width + 2, plot.height + 2);
      const [x, y] = [plot.left + plot.width / 2, plot.top + plot.height / 2];
      const hint = path.current.length === 0 && t("data.paint-here");
      if (hint) drawLabel(g, hint, x, y, { align: "center", fill: colour("muted"), weight: 400 });
    }
    const [old, now] = [new Set(before), new Set(stroked())];
    for (const p of before.filter((point) => !now.has(point)))
      disc(plot.x(p.x), plot.y(p.y), 5, colour("panel"), colour("edge"));
    for (const { x, y, label } of [...now].filter((point) => !old.has(point))) {
      drawPoint(g, plot.x(x), plot.y(y), 5, rows?.classes ? { label } : { fill: colour("muted") });
    }
    const radius = held?.tool === "move" || held?.tool === "erase" ? reach : 5;
    if (cursor) disc(cursor.x, cursor.y, radius, "transparent", colour("ink"));
  }

  return html`<${Canvas} class="output-paint" draw=${draw} label=${t("data.paint-label")} role="application" tabindex="0"
    onPointerDown=${(/** @type {PointerEvent & {currentTarget: Element}} */ event) => {
      if (event.button !== 0) return;
      event.stopPropagation();
      event.currentTarget.setPointerCapture(event.pointerId);
      press(pointerAt(event));
    }}
    onPointerMove=${(/** @type {PointerEvent} */ event) => {
      event.stopPropagation();
      moveTo(pointerAt(event));
    }}
    onClick=${(/** @type {Event} */ event) => event.stopPropagation()}
    onPointerUp=${lift} onPointerCancel=${lift} onPointerLeave=${() => setCursor(null)} onBlur=${() => setCursor(null)} onKeyDown=${key} />`;
}
