// The buttons under the contour.
import { html, IconButton, Lazy, Menu, t, useLab } from "../../kit.js";
import { trailsOf } from "./paths.js";
import { zoomed } from "./window.js";

/** @typedef {import("./grid.js").Window} Window */

const axesMenu = { load: () => import("./axes.js") };

/** @param {{window: Window, home?: Window, move: (window: Window) => void, equal: boolean, setEqual: (equal: boolean) => void,
 *   children?: import("../../base/preact.js").Children}} props */
export function Tools({ window, home, move, equal, setEqual, children }) {
  const lab = useLab();
  function fit() {
    // A run that has left for infinity counts only while it was near.
    const near = zoomed(home ?? window, 20);
    const points = trailsOf(lab.plan, lab.frame).flatMap((trail) => trail.points);
    const [x, y] = [near.x, near.y].map(([low, high], axis) => {
      const values = points.map((point) => point[axis]).filter((value) => value >= low && value <= high);
      return [values.reduce((a, b) => Math.min(a, b), high), values.reduce((a, b) => Math.max(a, b), low)];
    });
    const room = 0.2 * Math.max(x[1] - x[0], y[1] - y[0]);
    move({ x: [x[0] - room, x[1] + room], y: [y[0] - room, y[1] + room] });
  }
  return html`<div class="surface-tools">
    ${
      !lab.readOnly &&
      html`<${Menu} name="axes" label=${t("surface.axes")}><${Lazy} part=${axesMenu} window=${window} move=${move} equal=${equal} setEqual=${setEqual} /><//>`
    }
    <${IconButton} icon="plus" name="zoom-in" label=${t("surface.zoomIn")} onClick=${() => move(zoomed(window, 2 / 3))} />
    <${IconButton} icon="minus" name="zoom-out" label=${t("surface.zoomOut")} onClick=${() => move(zoomed(window, 1.5))} />
    <${IconButton} icon="fit" name="fit" label=${t("surface.fit")} onClick=${fit} />
    ${home && html`<${IconButton} icon="reset" name="home" label=${t("surface.home")} onClick=${() => move(home)} />`}
    ${children}
  </div>`;
}
