import { clipTo, colour, drawAxes, drawLabel, formatNumber, scale, t } from "../../kit.js";

/**
 * @typedef {{name: string, values: number[], slopes: (number | null)[]}} Graph
 * @typedef {{nets: number[], graph: Graph, net: number, answer: (number | null)[]}} Subject `answer` is the output and the slope
 */

/**
 * Draws an activation, its slope, and the present net input on both.
 * @param {CanvasRenderingContext2D} g @param {number} width @param {number} height @param {Subject} subject
 * @param {boolean} bare leaves out the axes and the numbers
 */
export function drawActivation(g, width, height, { nets, graph, net, answer }, bare) {
  const reach = nets[nets.length - 1];
  const levels = [0, 1, ...graph.values, ...graph.slopes.map(Number)];
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const x = { min: -reach * 1.04, max: reach * 1.04, label: t("neuron.net") };
  const y = { min: low - (high - low) * 0.12, max: high + (high - low) * 0.12, label: "f(net)", grid: true };
  const plot = bare
    ? { left: 0, top: 0, right: width, bottom: height, width, height, x: scale(x, 0, width), y: scale(y, height, 0) }
    : drawAxes(g, width, height, { x, y });
  clipTo(g, plot);

  /** @param {(number | null)[]} xs @param {(number | null)[]} ys @param {string} ink @param {number} weight @param {number[]} [dash] */
  function line(xs, ys, ink, weight, dash = []) {
    Object.assign(g, { strokeStyle: colour(ink), lineWidth: weight, lineJoin: "round" });
    g.setLineDash(dash);
    g.beginPath();
    ys.forEach((value, i) => {
      const [at, before] = [Number(xs[i]), ys[i - 1]];
      // A jump is left open, as the function takes none of the values in between.
      const jumps =
        before == null || (at - Number(xs[i - 1]) < 1e-6 && at !== xs[i - 1] && Math.abs(Number(value) - before) > 0.1);
      if (value !== null) g[jumps ? "moveTo" : "lineTo"](plot.x(at), plot.y(value));
    });
    g.stroke();
  }

  /** @param {number | null} value @param {string} ink @param {number} radius */
  function dot(value, ink, radius) {
    if (value === null) return;
    g.beginPath();
    g.arc(plot.x(net), plot.y(value), radius, 0, 2 * Math.PI);
    g.fillStyle = colour(ink);
    g.fill();
  }

  line([x.min, x.max], [0, 0], "edge", 1);
  line([0, 0], [y.min, y.max], "edge", 1);
  line(nets, graph.slopes, "run-1", bare ? 1.2 : 2, bare ? [2, 2] : [5, 3]);
  line(nets, graph.values, "class-0", bare ? 1.6 : 2.6);
  const [output, slope] = answer;
  if (!bare && output !== null) {
    line([net, net], [y.min, y.max], "muted", 1, [2, 3]);
    const run = reach / 4;
    if (slope !== null) line([net - run, net + run], [output - slope * run, output + slope * run], "ink", 1);
  }
  dot(slope, "run-1", bare ? 2 : 4);
  dot(output, "ink", bare ? 3 : 5.5);
  g.restore();
  if (!bare) {
    const align = net > 0 ? "right" : "left";
    drawLabel(g, `net = ${formatNumber(net)}`, plot.x(net) + (net > 0 ? -6 : 6), plot.bottom - 8, {
      align,
      weight: 400,
    });
  }
  return plot;
}
