// The pictures of what a run has learned that have two numeric axes.

import { barePlot } from "../../chart/paths.js";
import { drawPoint, pointRadius, sets } from "../../chart/points.js";
import { trace } from "../../chart/shapes.js";
import {
  clamp,
  classColour,
  clipTo,
  colour,
  drawAxes,
  drawLabel,
  formatNumber,
  notePlot,
  runColour,
  shortened,
  t,
  textSize,
} from "../../kit.js";

/**
 * @typedef {import("../../chart/axes.js").Plot} Plot
 * @typedef {{picture: Go.view.OutputPicture, image?: ImageBitmap, data: Go.experiment.DataDescription, style: number}} Subject
 * @typedef {{x: number, y: number, set: number, label?: number, value?: number}} Sample
 */

/** @param {Subject} subject @returns {string[]} */
function axisNames({ picture, data }) {
  const name = data.targetNames[picture.target];
  if (picture.pairs) return ["true", "predicted"].map((side) => t(`output.${side}-value`, { name }));
  const names = data.columns.map((column) => t(column.name));
  return [names[0], names[1] ?? t(data.classes ? "output.score" : name)];
}

/** The data's points, where this picture has them. @param {Subject} subject @returns {Sample[]} */
function samplesOf({ picture, data: { points, classes } }) {
  if (picture.pairs) {
    return picture.pairs.flatMap((pairs) =>
      pairs.true.map((x, i) => ({ x, y: pairs.predicted[i], set: sets.indexOf(pairs.set) })),
    );
  }
  if (!points) return [];
  return points.inputs.map(([x, y], i) => {
    const value = points.targets[i][picture.target];
    const height = picture.classHeights?.[value] ?? value;
    return { x, y: picture.curves ? height : y, set: points.sets[i], label: classes && value, value };
  });
}

/** The colour of a value a share of the way up a heat map's range. @param {number} share */
export function shade(share) {
  const depth = 0.8 * Math.min(1, Math.abs(2 * share - 1));
  /** @param {string} hex */
  const channels = (hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  const [tint, background] = [classColour(share < 0.5 ? 0 : 1), colour("well")].map(channels);
  return `rgb(${tint.map((value, i) => Math.round(background[i] + depth * (value - background[i])))})`;
}

/**
 * Stretches a lattice's image so that its outer pixels' centres lie on the edges.
 * @param {CanvasRenderingContext2D} g @param {ImageBitmap} image @param {Plot} plot
 */
export function drawField(g, image, { left, top, width, height }) {
  g.imageSmoothingQuality = "high";
  g.drawImage(image, 0.5, 0.5, image.width - 1, image.height - 1, left, top, width, height);
}

/** @param {CanvasRenderingContext2D} g @param {Plot} plot @param {number[][]} [borders] in moves of a thousandth */
function drawBorders(g, plot, borders = []) {
  g.beginPath();
  for (const moves of borders) {
    let [x, y] = [plot.left, plot.bottom];
    for (let i = 0; i < moves.length; i += 2) {
      x += (moves[i] * plot.width) / 1000;
      y -= (moves[i + 1] * plot.height) / 1000;
      g[i ? "lineTo" : "moveTo"](x, y);
    }
  }
  g.stroke();
}

/** @param {CanvasRenderingContext2D} g @param {Plot} plot @param {(number | null)[]} values evenly spaced */
function drawCurve(g, plot, values) {
  const step = plot.width / (values.length - 1);
  const points = values.map((y, i) => [plot.left + step * i, clamp(plot.y(y ?? Number.NaN), -1e4, 1e4)]);
  trace(g, points);
  g.stroke();
}

/**
 * Points out of the chart from the middle of each stretch where a curve is beyond it.
 * @param {CanvasRenderingContext2D} g @param {Plot} plot @param {(number | null)[]} values evenly spaced
 */
function markExits(g, plot, values) {
  const size = textSize() * 0.4;
  const sides = values.map((value) => {
    const y = plot.y(value ?? Number.NaN);
    return y < plot.top - 2 ? -1 : y > plot.bottom + 2 ? 1 : 0;
  });
  g.beginPath();
  let first = 0;
  sides.forEach((side, i) => {
    if (side !== sides[i - 1]) first = i;
    if (!side || side === sides[i + 1]) return;
    const x = plot.left + (plot.width * (first + i)) / 2 / (values.length - 1);
    const tip = (side < 0 ? plot.top : plot.bottom) - side * 2;
    g.moveTo(x - size, tip - side * size);
    g.lineTo(x, tip);
    g.lineTo(x + size, tip - side * size);
  });
  g.stroke();
}

/**
 * @param {CanvasRenderingContext2D} g
 * @param {number} width
 * @param {number} height
 * @param {Subject} subject
 * @param {boolean} bare leaves out the axes, in a picture too small for them
 * @returns {Plot}
 */
export function drawPicture(g, width, height, subject, bare) {
  const { picture, image, style } = subject;
  const [x, y] = axisNames(subject).map((label, i) => {
    const [min, max] = i ? picture.y : picture.x;
    return { min, max, label };
  });
  const margin = { top: 4, right: 4 };
  const plot = bare ? notePlot(g, barePlot(width, height, x, y)) : drawAxes(g, width, height, { x, y, margin });
  clipTo(g, plot);
  g.fillStyle = colour("well");
  g.fillRect(0, 0, width, height);
  if (image) drawField(g, image, plot);
  Object.assign(g, { lineJoin: "round", lineWidth: 1.3, strokeStyle: colour("soft") });
  drawBorders(g, plot, picture.borders);
  if (picture.pairs) drawCurve(g, plot, picture.y);

  const samples = samplesOf(subject);
  const radius = pointRadius(samples.length, Math.min(plot.width, plot.height)) * (picture.curves ? 0.7 : 1);
  const [low, high] = picture.shades ?? [];
  const [plain, edge] = [picture.pairs ? runColour(style) : colour("muted"), picture.shades && colour("muted")];
  for (const { x, y, set, label, value = 0 } of samples) {
    if (x === null || y === null) continue;
    const fill = picture.shades ? shade((value - low) / (high - low)) : label === undefined ? plain : undefined;
    g.globalAlpha = fill === plain && !set ? 0.65 : 1;
    drawPoint(g, plot.x(x), plot.y(y), Math.max(1.7, radius), { label, set, fill, edge });
  }
  Object.assign(g, { globalAlpha: 1, lineWidth: bare ? 1.8 : 2.2 });
  picture.curves?.forEach((values, output, curves) => {
    g.strokeStyle = curves.length > 1 ? classColour(output) : runColour(style);
    drawCurve(g, plot, values);
    markExits(g, plot, values);
  });
  g.restore();
  if (bare && Math.min(width, height) > 10 * textSize()) nameCorners(g, plot, x.label, y.label);
  return plot;
}

/** Stands in for axes. @param {CanvasRenderingContext2D} g @param {Plot} plot @param {string} across @param {string} up */
function nameCorners(g, { right, bottom }, across, up) {
  const [inset, style] = [textSize() * 0.7, { fill: colour("soft"), weight: 400 }];
  drawLabel(g, shortened(`${across} →`, right - 6), right - 3, bottom - inset, { ...style, align: "right" });
  drawLabel(g, shortened(`↑ ${up}`, right - 6), 3, inset, style);
}

/** The numbers under the pointer: a sample's where there is one. @param {Subject} subject @param {Plot} plot @param {number} x @param {number} y */
export function describePlace(subject, plot, x, y) {
  const { data, picture } = subject;
  /** @param {Sample} sample */
  const distance = (sample) => Math.hypot(plot.x(sample.x) - x, plot.y(sample.y) - y);
  const [sample] = samplesOf(subject)
    .filter((one) => distance(one) < 8)
    .sort((a, b) => distance(a) - distance(b));
  const place = sample ? [sample.x, sample.y] : [plot.x.invert(x), plot.y.invert(y)];
  const lines = axisNames(subject).map((name, i) => `${name} = ${formatNumber(place[i], 4)}`);
  if (!sample) return lines.slice(0, picture.curves ? 1 : 2).join("\n");
  if (sample.label !== undefined) lines.push(t("output.class", { name: data.classes?.[sample.label] }));
  if (picture.shades) lines.push(`${t(data.targetNames[picture.target])} = ${formatNumber(sample.value, 4)}`);
  return [t(`output.sample.${sets[sample.set]}`), ...lines].join("\n");
}
