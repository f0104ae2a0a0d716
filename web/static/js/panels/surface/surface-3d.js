// The surface in 3-D, painted from back to front on a plain canvas, so that it needs no WebGL.
import {
  clamp,
  colour,
  drawLabel,
  drawMarker,
  font,
  html,
  look,
  notePlot,
  pointerAt,
  roomFor,
  t,
  textSize,
  ticks,
  useCanvas,
  useExtras,
  useFrame,
  useLab,
  useOption,
  useRef,
  useSignal,
  useView,
} from "../../kit.js";
import { useTurning } from "../../ui/gestures.js";
import { barWidth, drawBar, symbolOf, unpackLine } from "./grid.js";
import { drawLabels, markFeatures } from "./labels.js";
import { camera, corners, drape, Mesh } from "./mesh.js";
import { Notices } from "./notices.js";
import { drawTrails, trailsOf } from "./paths.js";
import { Probed } from "./probe.js";
import { startOf } from "./start.js";

/**
 * @typedef {import("./grid.js").Grid} Grid
 * @typedef {import("./grid.js").Pen} Pen
 * @typedef {import("./mesh.js").Camera} Camera
 * @typedef {(width: number, height: number) => {box: import("./paths.js").Box, mesh: Mesh, eye: Camera}} Scene
 */

export default function Surface3D() {
  const { data, error, final } = useView("surface", { dark: useSignal(look).dark, mesh: true });
  if (error) return html`<p class="notice">${t(error)}</p>`;
  return html`${data?.camera ? html`<${Turnable} grid=${data} first=${data.camera} final=${final} />` : html`<div class="canvas" aria-busy="true" />`}
    <p class="surface-note">${t("surface.3d.note")} ${t("surface.3d.heights")}</p>
    <${Notices} />`;
}

/** @param {{grid: Grid, first: Go.surface.Camera, final: boolean}} props */
function Turnable({ grid, first, final }) {
  const [saved, save] = useOption("surface.angles", /** @type {number[]} */ ([]));
  const allowed = (/** @type {number} */ tilt) => clamp(tilt, first.tilts[0], first.tilts[1]);
  const kept = saved.length === 2 && saved.every?.(Number.isFinite) ? [saved[0], allowed(saved[1])] : first.angles;
  const { angles, turning, listeners } = useTurning(kept, save, ([turn, tilt], right, down) => [
    Math.round(turn + right / 2) % 360,
    Math.round(allowed(tilt + down / 3)),
  ]);
  /** @type {Scene} */
  function scene(width, height) {
    const box = {
      left: 1.5 * textSize(),
      top: textSize() / 2,
      right: width - barWidth(grid),
      bottom: height - 2.8 * textSize(),
    };
    return { box, mesh: new Mesh(grid), eye: camera(box, { ...first, angles }) };
  }

  const canvas = useCanvas(
    (g, width, height) => {
      const { box, mesh, eye } = scene(width, height);
      const ends = [0, 1].flatMap((level) => corners.map(([u, v]) => eye.project(u, v, level)));
      const [xs, ys] = [0, 1].map((axis) => ends.map((end) => end[axis]));
      notePlot(g, { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) });
      drawFloor(g, eye, grid);
      mesh.paint(g, eye, grid.ramp ?? [], turning ? 2 : 1);
      g.beginPath();
      for (const line of grid.lines) {
        for (const { points, hidden } of drape(mesh, eye, unpackLine(line))) {
          if (!hidden) for (const [i, [x, y]] of points.entries()) g[i ? "lineTo" : "moveTo"](x, y);
        }
      }
      Object.assign(g, { strokeStyle: colour("surface-contour"), lineWidth: 1 });
      g.stroke();
      drawBar(g, box, grid);
    },
    [grid, ...angles, turning],
  );

  /** @param {PointerEvent} event */
  function weightsAt(event) {
    const { clientWidth, clientHeight } = /** @type {Element} */ (event.currentTarget);
    const { mesh, eye } = scene(clientWidth, clientHeight);
    const place = event.buttons ? null : mesh.placeAt(eye, pointerAt(event));
    return place && [grid.window.x, grid.window.y].map(([low, high], axis) => low + place[axis] * (high - low));
  }
  return html`<${Probed} grid=${grid} final=${final} weightsAt=${weightsAt}>
    <canvas ref=${canvas} class="surface-grid" role="img" tabIndex="0" aria-label=${t("surface.3d.picture")} ...${listeners} />
    <${Runs} grid=${grid} scene=${scene} />
  <//>`;
}

/** The floor, with ticks and names along its two near edges. @param {Pen} g @param {Camera} eye @param {Grid} grid */
function drawFloor(g, eye, { window, names }) {
  g.save();
  g.beginPath();
  for (const [u, v] of corners) g.lineTo(...eye.project(u, v, 0));
  g.closePath();
  Object.assign(g, {
    fillStyle: colour("well"),
    strokeStyle: colour("edge"),
    font: font(),
    textAlign: "center",
    textBaseline: "middle",
  });
  g.fill();
  g.stroke();
  [window.x, window.y].forEach(([min, max], axis) => {
    const near = eye.toward[1 - axis] > 0 ? 1 : 0;
    /** @param {number} share */
    const along = (share) => (axis ? eye.project(near, share, 0) : eye.project(share, near, 0));
    const [[fromX, fromY], [toX, toY]] = [along(0), along(1)];
    const [middleX, middleY] = along(0.5);
    const slant = Math.atan((toY - fromY) / (toX - fromX));
    const [centreX, centreY] = eye.project(0.5, 0.5, 0);
    const out = Math.sign((middleY - centreY) * Math.cos(slant) - (middleX - centreX) * Math.sin(slant)) * textSize();
    const length = Math.hypot(toX - fromX, toY - fromY);
    if (length < 6 * textSize()) return;
    const labels = ticks({ min, max }, 12).map((tick) => tick.text);
    const look = /** @type {const} */ ({ align: "center", fill: colour("muted"), weight: 400 });
    for (const { value, text } of ticks({ min, max }, length / (roomFor(labels, 6) + 1.2 * textSize()))) {
      const [x, y] = along((value - min) / (max - min));
      drawLabel(g, text, x - 1.2 * out * Math.sin(slant), y + out * Math.cos(slant), { ...look, clearOf: [] });
    }
    const [name, symbol] = [t(names[axis]), symbolOf(names[axis])];
    if (symbol && g.measureText(name).width > length) {
      // It slides along the edge, past any label that is there already.
      [0.5, 0.7, 0.3, 0.9].map(along).some(([x, y]) => {
        const [across, down] = [x - 2.9 * out * Math.sin(slant), y + 2.7 * out * Math.cos(slant)];
        return drawLabel(g, symbol, across, down, { ...look, fill: colour("soft"), clearOf: [] });
      });
      return;
    }
    g.save();
    g.translate(middleX, middleY);
    g.rotate(slant);
    g.fillStyle = colour("soft");
    g.fillText(name, 0, 2.7 * out);
    g.restore();
  });
  g.restore();
}

/** The paths, laid on the surface and faint where it hides them. @param {{grid: Grid, scene: Scene}} props */
function Runs({ grid, scene }) {
  const lab = useLab();
  const frame = useFrame();
  useExtras("shadow");
  const memory = useRef(new Map()).current;
  const canvas = useCanvas((g, width, height) => {
    const { box, mesh, eye } = scene(width, height);
    const { x, y } = grid.window;
    /** @param {number[]} point */
    const shares = (point) => [(point[0] - x[0]) / (x[1] - x[0]), (point[1] - y[0]) / (y[1] - y[0])];
    /** @param {number[]} point */
    function toPixels(point) {
      const [u, v] = shares(point);
      return eye.project(u, v, mesh.height(u, v));
    }
    const trails = trailsOf(lab.plan, frame);
    const pieces = trails.flatMap((trail) =>
      drape(mesh, eye, trail.points.map(shares)).map((piece) => ({ ...trail, ...piece })),
    );
    for (const hidden of [true, false]) {
      const these = pieces.filter((piece) => piece.hidden === hidden);
      drawTrails(g, box, these, { steps: false, opacity: hidden ? 0.3 : 1 });
    }
    const features = grid.features.filter(({ at }) => !mesh.hides(eye, shares(at)));
    const start = startOf(lab);
    const labels = markFeatures(g, box, features, toPixels, start);
    if (start) labels.push({ text: t("surface.start"), at: toPixels(start), gap: textSize() / 2 });
    for (const { style, points } of [...trails].reverse()) {
      const end = points[points.length - 1];
      const [across, down] = toPixels(end);
      g.globalAlpha = mesh.hides(eye, shares(end)) ? 0.35 : 1;
      if (Number.isFinite(down)) drawMarker(g, style, across, down, textSize() * 0.42);
    }
    g.globalAlpha = 1;
    drawLabels(g, box, labels, pieces, memory);
  });
  return html`<canvas ref=${canvas} class="surface-runs" aria-hidden="true" />`;
}
