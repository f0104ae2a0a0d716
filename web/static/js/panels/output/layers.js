// What lies over a run's picture: its gaussian units, what becomes of them far from the data, and its present stage.

import { circle } from "../../chart/paths.js";
import { trace } from "../../chart/shapes.js";
import {
  Canvas,
  Checkbox,
  clamp,
  clipTo,
  colour,
  formatNumber,
  html,
  networkPlan,
  replaced,
  runColour,
  styleOf,
  t,
  textSize,
  textWidth,
  useLab,
  useOption,
  useView,
} from "../../kit.js";
import { addRun, algorithmsFor } from "../../lab/runs.js";
import { targetOf } from "../../lab/target.js";

/**
 * @typedef {import("../../chart/axes.js").Plot} Plot
 * @typedef {Go.view.RadialUnit} Unit
 */

/** Each unit's own answer, from 0 to 1, in a strip along the foot of the picture. @param {CanvasRenderingContext2D} g @param {Plot} plot @param {Unit} unit */
function drawBell(g, plot, { centre: [centre], width: [width] }) {
  const [foot, tall] = [plot.bottom - 1, plot.height * 0.16];
  const zs = Array.from({ length: 57 }, (_, i) => i / 8 - 3.5);
  const bell = zs.map((z) => [plot.x(centre + z * width), foot - tall * Math.exp((-z * z) / 2)]);
  trace(g, bell);
  g.stroke();
  g.globalAlpha = 0.06;
  g.fill();
  g.globalAlpha = 1;
  g.fill(circle(plot.x(centre), foot - tall, textSize() * 0.2));
}

/** A cross at the centre and a ring one width away. @param {CanvasRenderingContext2D} g @param {Plot} plot @param {Unit} unit */
function drawRing(g, plot, { centre, width }) {
  const [x, y] = [plot.x(centre[0]), plot.y(centre[1])];
  g.beginPath();
  g.ellipse(x, y, plot.x(centre[0] + width[0]) - x, y - plot.y(centre[1] + width[1]), 0, 0, 2 * Math.PI);
  g.stroke();
  const arm = Math.min(textSize() * 0.4, plot.width / 50);
  Object.assign(g, { globalAlpha: 1, lineWidth: 2 });
  g.stroke(new Path2D(`M${x - arm} ${y}h${2 * arm}M${x} ${y - arm}v${2 * arm}`));
}

/** @param {{run: number, plot: Plot}} props */
export function Radial({ run, plot }) {
  const lab = useLab();
  const zoom = lab.option("output.zoom") ?? 1;
  const { data } = useView("radial", { run, zoom, window: lab.option("output.window") });
  const units = lab.option("rbf.units") === false ? [] : (data?.units ?? []);

  /** @param {CanvasRenderingContext2D} g */
  function draw(g) {
    clipTo(g, plot);
    for (const unit of units) {
      const flat = unit.centre.length === 1;
      const ink = flat ? runColour(styleOf(lab, run)) : colour("ink");
      Object.assign(g, { strokeStyle: ink, fillStyle: ink, lineWidth: 1, globalAlpha: 0.55 });
      (flat ? drawBell : drawRing)(g, plot, unit);
    }
    g.restore();
  }
  /** @param {number[]} numbers */
  const list = (numbers) => numbers.map((number) => formatNumber(number)).join(", ");
  const said = units.slice(0, 12).map((unit) => t("rbf.unit", { centre: list(unit.centre), width: list(unit.width) }));
  return html`${units.length > 0 && html`<${Canvas} class="output-radial" draw=${draw} label=${said.join(" ")} />`}
    ${
      zoom > 1 &&
      data?.far &&
      plot.height > 6 * textSize() &&
      plot.width > 11 * textSize() &&
      html`<span class="output-note small" data-name="far" style=${{ left: plot.left, top: plot.top || 1.4 * textSize(), maxWidth: plot.width }}>${t(data.far)}</span>`
    }`;
}

const farZoom = 4;

/** Switches for the picture of a radial basis network. */
export function RadialTools() {
  const lab = useLab();
  const [units, setUnits] = useOption("rbf.units", true);
  const [zoom, setZoom] = useOption("output.zoom", 1);
  const { document, runs, data } = networkPlan(lab);
  const alone = runs.every((run) => run.shape.layers[0].activation === "gaussian");

  function addRival() {
    const { hidden, output } = document.runs[lab.chosen].network ?? document.network;
    const network = { hidden: replaced(hidden, 0, { units: hidden[0].units, activation: "tanh" }), output };
    const able = algorithmsFor(lab, lab.chosen).filter(({ needs }) => !needs.radial);
    // One that needs no rate makes a fair rival on any problem.
    const { name } = able.find(({ traits, suggested }) => traits.tunesItself && !suggested) ?? able[0];
    addRun(lab, { algorithm: name, network, label: `tanh · ${t(`algorithm.${name}`)}` });
  }
  return html`${
    // With features, a centre has coordinates that the picture lacks.
    data.inputNames.length === data.columns.length &&
    html`<${Checkbox} name="radial-units" label=${t("rbf.units")} value=${units} onChange=${setUnits} />`
  }
    ${
      !lab.option("output.window") &&
      html`<${Checkbox} name="far" label=${t("rbf.far")} value=${zoom > 1} onChange=${(/** @type {boolean} */ on) => setZoom(on ? farZoom : 1)} />`
    }
    ${alone && lab.allows("runs") && html`<button type="button" class="link" name="add-sigmoid" onClick=${addRival}>+ ${t("rbf.rival")}</button>`}`;
}

/** Rings the samples that a run is training on in its present stage. @param {{run: number, plot: Plot}} props */
export function StageRows({ run, plot }) {
  const lab = useLab();
  const { data } = useView("stage", { run, target: targetOf(lab) });
  const part = data && lab.plan.data?.parts?.[data.part];
  if (!part) return null;
  /** @param {CanvasRenderingContext2D} g */
  function draw(g) {
    clipTo(g, plot);
    Object.assign(g, { strokeStyle: runColour(styleOf(lab, run)), lineWidth: 1, globalAlpha: 0.7 });
    const radius = clamp(Math.min(plot.width, plot.height) / 30, 3.5, 7);
    for (const [x, y] of data?.places ?? []) g.stroke(circle(plot.x(x), plot.y(y), radius));
    g.restore();
  }
  const label = t("stages.now", { part });
  const fits = textWidth(label) + 4 * textSize() < plot.width;
  return html`<${Canvas} class="output-stage" draw=${draw} label=${label} />
    ${fits && html`<span class="output-note small" data-name="stage" aria-hidden="true" style=${{ left: plot.right, transform: "translateX(-100%)", whiteSpace: "nowrap", top: plot.top, maxWidth: plot.width }}>○ ${label}</span>`}`;
}
