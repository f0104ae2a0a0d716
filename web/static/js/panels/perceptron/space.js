// The perceptron's picture: a square with a line, or a cube with a plane.

import { drawPoint, pointRadius } from "../../chart/points.js";
import { classColour, clipTo, colour, drawAxes, drawLabel, formatNumber, t, textSize } from "../../kit.js";
import { drawField } from "../output/pictures.js";

/**
 * @typedef {Record<string, any>} Moment the view's data
 * @typedef {(point: number[]) => number[]} Project gives x and y in pixels, and in a cube the nearness
 */

/**
 * @param {CanvasRenderingContext2D} g @param {Project} project @param {number[][]} corners
 * @param {{fill?: string, opacity?: number, ink?: string, width?: number, dash?: number[]}} style
 */
function outline(g, project, corners, { fill, opacity = 0.2, ink, width = 1, dash = [] }) {
  g.save();
  g.beginPath();
  for (const [x, y] of corners.map(project)) g.lineTo(x, y);
  if (corners.length > 2) g.closePath();
  Object.assign(g, { fillStyle: fill, strokeStyle: ink, lineWidth: width, lineJoin: "round", globalAlpha: opacity });
  if (fill) g.fill();
  g.globalAlpha = 1;
  g.setLineDash(dash);
  if (ink) g.stroke();
  g.restore();
}

/** @param {CanvasRenderingContext2D} g @param {Project} project @param {Moment} moment @param {number[]} samples @param {number} side */
function drawSamples(g, project, { points, high, wrong }, samples, side) {
  const radius = pointRadius(points.length, side);
  for (const sample of samples) {
    const [x, y] = project(points[sample]);
    drawPoint(g, x, y, radius, { label: Number(high[sample]) });
  }
  for (const sample of samples.filter((one) => wrong[one])) {
    const [x, y] = project(points[sample]);
    drawLabel(g, "×", x + radius + 1, y - radius - 1, { fill: colour("bad"), weight: 700 });
  }
}

/** Rings the sample whose turn it was, and draws the evidence that no line will do. @param {CanvasRenderingContext2D} g @param {Project} project @param {Moment} moment @param {number} middle */
function drawMarks(g, project, { points, shown, corrections, meeting }, middle) {
  /** @param {number[]} point @param {number} radius @param {string} text @param {number} width */
  function ring(point, radius, text, width) {
    const [x, y] = project(point);
    g.beginPath();
    g.arc(x, y, radius, 0, 2 * Math.PI);
    Object.assign(g, { strokeStyle: colour("ink"), lineWidth: width });
    g.stroke();
    drawLabel(g, text, x + (x > middle ? -1 : 1) * radius * 0.6, y + radius + textSize() * 0.8, {
      align: point === meeting ? "center" : x > middle ? "right" : "left",
      weight: width > 2 ? 650 : 400,
    });
  }
  if (meeting) ring(meeting, 5, t("perceptron.meeting"), 1.5);
  const moved = corrections?.includes(shown - 1);
  if (shown > 0)
    ring(
      points[shown - 1],
      textSize() * 1.1,
      t(moved ? "perceptron.moved-it" : "perceptron.this-sample"),
      moved ? 2.6 : 1.2,
    );
}

/** @param {CanvasRenderingContext2D} g @param {Project} project @param {Moment} moment */
function drawHulls(g, project, { hulls, points }) {
  hulls.forEach((/** @type {number[] | null} */ samples, /** @type {number} */ label) => {
    for (const a of samples ?? []) {
      for (const b of samples ?? []) {
        if (a < b) outline(g, project, [points[a], points[b]], { ink: classColour(label), width: 2, dash: [2, 4] });
      }
    }
  });
}

/**
 * @param {CanvasRenderingContext2D} g @param {number} width @param {number} height @param {Moment} moment @param {string[]} names
 * @param {ImageBitmap} [regions]
 * @returns {Project}
 */
export function drawSquare(g, width, height, moment, names, regions) {
  const [x, y] = names.map((label, i) => ({ min: moment.box[i][0], max: moment.box[i][1], label }));
  const spare = Math.max(0, width - height * 1.35) / 2;
  g.translate(spare, 0);
  const plot = drawAxes(g, width - 2 * spare, height, { x, y });
  /** @type {Project} */
  const project = ([across, up]) => [plot.x(across), plot.y(up)];
  clipTo(g, plot);
  if (regions) drawField(g, regions, plot);
  if (moment.flat) {
    const box = [
      [x.min, y.min],
      [x.max, y.min],
      [x.max, y.max],
      [x.min, y.max],
    ];
    outline(g, project, box, { fill: classColour(0), opacity: 0.14 });
    outline(g, project, moment.fired, { fill: colour("panel"), opacity: 1 });
    outline(g, project, moment.fired, { fill: classColour(1), opacity: 0.2 });
  }
  for (const fence of moment.fences ?? []) outline(g, project, fence, { ink: colour("soft"), dash: [8, 3, 2, 3] });
  outline(g, project, moment.was, { ink: colour("muted"), width: 1.5, dash: [5, 4] });
  outline(g, project, moment.cut, { ink: colour("ink"), width: 2.4 });
  drawHulls(g, project, moment);
  g.restore();
  drawSamples(g, project, moment, [...moment.points.keys()], plot.height);
  drawMarks(g, project, moment, plot.left + plot.width / 2);
  return (point) => [project(point)[0] + spare, project(point)[1]];
}

/**
 * @param {CanvasRenderingContext2D} g @param {number} width @param {number} height @param {Moment} moment @param {string[]} names
 * @param {number[]} turn about the upright axis, then towards the viewer, in radians
 * @returns {Project}
 */
export function drawCube(g, width, height, moment, names, [yaw, pitch]) {
  /** @type {number[][]} */
  const box = moment.box;
  const size = Math.min(width, height) / 1.85;
  /** @param {number[]} offset from the cube's middle, in sides */
  function rotate([x, y, z]) {
    const [across, away] = [x * Math.cos(yaw) - y * Math.sin(yaw), x * Math.sin(yaw) + y * Math.cos(yaw)];
    return [across, z * Math.cos(pitch) + away * Math.sin(pitch), z * Math.sin(pitch) - away * Math.cos(pitch)];
  }
  /** @type {Project} */
  function project(point) {
    const [across, up, near] = rotate(point.map((value, i) => (value - box[i][0]) / (box[i][1] - box[i][0]) - 0.5));
    return [width / 2 + across * size, height / 2 - up * size, near];
  }
  const corners = Array.from({ length: 8 }, (_, bits) => box.map((ends, axis) => ends[(bits >> axis) & 1]));
  const nearness = corners.map((corner) => project(corner)[2]);
  const hidden = nearness.indexOf(Math.min(...nearness));

  names.forEach((name, axis) => {
    const edges = [...corners.keys()].filter((bits) => !((bits >> axis) & 1)).map((bits) => [bits, bits | (1 << axis)]);
    for (const edge of edges) {
      outline(
        g,
        project,
        edge.map((bits) => corners[bits]),
        { ink: colour("edge"), dash: edge.includes(hidden) ? [3, 4] : [] },
      );
    }
    // Each axis is named along its lowest edge, or the upright one along its leftmost.
    const [from, to] = edges
      .map((edge) => edge.map((bits) => project(corners[bits])))
      .reduce((best, ends) => ((axis === 2 ? best[0][0] - ends[0][0] : ends[0][1] - best[0][1]) > 0 ? ends : best));
    const out = [(from[0] + to[0] - width) / 2, (from[1] + to[1] - height) / 2];
    const push = (textSize() * 1.5) / (Math.hypot(out[0], out[1]) || 1);
    [formatNumber(box[axis][0]), name, formatNumber(box[axis][1])].forEach((text, i) => {
      const [x, y] = [0, 1].map((k) => from[k] + (to[k] - from[k]) * (0.06 + 0.44 * i) + out[k] * push);
      drawLabel(g, text, x, y, {
        align: axis === 2 ? "right" : "center",
        fill: colour(i === 1 ? "soft" : "muted"),
        weight: 400,
      });
    });
  });

  // The samples on the far side of the plane are drawn first, so that it veils them.
  const firingFaces = moment.flat && rotate(box.map(([low, high], i) => moment.normal[i] * (high - low)))[2] > 0;
  const samples = [...moment.points.keys()].sort((a, b) => project(moment.points[a])[2] - project(moment.points[b])[2]);
  /** @param {number} sample */
  const isNear = (sample) => (moment.high[sample] !== moment.wrong[sample]) === firingFaces;
  drawSamples(
    g,
    project,
    moment,
    samples.filter((sample) => !isNear(sample)),
    height,
  );
  for (const fence of moment.fences ?? [])
    outline(g, project, fence, { fill: colour("muted"), opacity: 0.1, ink: colour("soft"), dash: [8, 3, 2, 3] });
  outline(g, project, moment.was, { ink: colour("muted"), width: 1.5, dash: [5, 4] });
  outline(g, project, moment.cut, { fill: colour("muted"), opacity: 0.3, ink: colour("ink"), width: 2 });
  drawHulls(g, project, moment);
  drawSamples(g, project, moment, samples.filter(isNear), height);
  drawMarks(g, project, moment, width / 2);
  return project;
}
