// Every student's path on the teacher's contour, and their settings on a map.
import {
  clamp,
  html,
  LabContext,
  loadStyle,
  Marker,
  runColour,
  t,
  textSize,
  useRef,
  useSignal,
  useState,
} from "../../kit.js";
import { useNewLab } from "../../layout/lab.js";
import { Contour } from "../../panels/surface/contour.js";
import { heightOnCurve } from "../../panels/surface/grid.js";
import { inPixels } from "../../panels/surface/paths.js";
import { describe, drawMarks, inOrder, markAt, standingOf, standings, studentAt } from "./marks.js";
import { socketIn, useMessage } from "./news.js";
import { SettingsMap } from "./settings-map.js";

/**
 * @typedef {import("./marks.js").Traced} Traced
 * @typedef {import("./marks.js").Shown} Shown
 */

loadStyle("static/js/panels/surface/style.css");

/**
 * @param {{room: Go.room.TeacherState, task: Go.room.TaskNews, students: Go.room.Student[],
 *   pointed: number, onPick: (number: number) => void}} props
 */
export function Wall({ room, task, students, pointed, onPick }) {
  // A lab of the teacher's own, at rest, gives the surface to draw on.
  const lab = useNewLab({ address: socketIn(room.code, "wall"), experiment: task.experiment, readOnly: true });
  useSignal(lab.changed);
  const [traces, setTraces] = useState(/** @type {Record<number, Go.room.Trace>} */ ({}));
  useMessage(lab, "wall", (news) => news.activity === task.id && setTraces((old) => ({ ...old, ...news.traces })));
  if (!lab.plan)
    return html`<section class="room-box"><p class="notice">${t(lab.trouble ?? "page.connecting")}</p></section>`;

  const traced = students.flatMap((student) =>
    traces[student.number] ? [{ ...student, ...traces[student.number] }] : [],
  );
  const offered = { controls: room.activity?.controls ?? [], settings: task.settings ?? [] };
  const shown = { traced, offered, pointed, onPick };
  return html`<${LabContext.Provider} value=${lab}>
    <div class="room-wall" data-traces=${traced.length}>
      <${Paths} ...${shown} />
      <${SettingsMap} ...${shown} secret=${room.activity?.challenge && room.activity.open} />
      <div class="room-box room-key">
        ${Object.entries(standings).map(
          ([
            name,
            look,
          ]) => html`<span data-standing=${name}><${Marker} style=${look} /> ${t(`class.standing.${name}`)}${" "}
            <b>${traced.filter((student) => standingOf(student) === name).length}</b></span>`,
        )}
      </div>
      <ul class="visually-hidden" aria-label=${t("class.wall")}>
        ${traced.map((student) => html`<li key=${student.number} data-trace=${student.number}>${describe(student, offered).join("; ")}</li>`)}
      </ul>
    </div>
  <//>`;
}

/**
 * @param {CanvasRenderingContext2D} g
 * @param {import("../../chart/axes.js").Plot} plot
 * @param {Traced} student
 * @param {number[][]} weights
 * @param {number | null} opacity null brings it out
 */
function drawPath(g, plot, student, weights, opacity) {
  const size = textSize() / 12;
  const run = standings[standingOf(student)];
  const { points } = inPixels(plot, { points: weights });
  // A path that bounces across the picture is drawn fainter, or a few would hide all the others.
  const steps = points
    .slice(1)
    .map(([x, y], i) => Math.min(plot.height, Math.hypot(x - points[i][0], y - points[i][1])));
  const restless = clamp(steps.reduce((sum, step) => sum + step, 0) / (4 * plot.height), 1, 5);
  Object.assign(g, { strokeStyle: runColour(run), lineJoin: "round", lineWidth: size * (opacity ? 1.6 : 3.2) });
  g.globalAlpha = opacity ? opacity / restless : 1;
  g.setLineDash(student.shadow && restless < 2 ? [5 * size, 2.5 * size] : []);
  g.beginPath();
  for (const [x, y] of points) g.lineTo(x, y);
  g.stroke();
}

/** @param {Shown} props */
function Paths({ traced, offered, pointed, onPick }) {
  const drawn = useRef({
    marks: /** @type {import("./marks.js").Mark[]} */ ([]),
    toPixels: (/** @type {number[]} */ at) => at,
  });
  const onSurface = traced.filter(({ path }) => path);

  /** @type {import("../../panels/surface/contour.js").Layer} */
  function overlay(g, plot, grid) {
    /** @param {number[]} point */
    const lifted = ([x, y]) => [x, grid.curve ? heightOnCurve(grid, clamp(x, grid.window.x[0], grid.window.x[1])) : y];
    const crowd = clamp(2.2 / Math.sqrt(onSurface.length), 0.18, 0.9);
    const marks = inOrder(onSurface, pointed).map((student) => {
      const { path = [], end = [] } = student;
      const weights = Array.from({ length: path.length / 2 }, (_, i) => lifted(path.slice(2 * i, 2 * i + 2)));
      drawPath(g, plot, student, weights, student.number === pointed ? null : crowd / (pointed ? 2.5 : 1));
      const [x, y] = lifted(end);
      return markAt(plot, student, x, y);
    });
    // Runs end in a few places, where labels would only hide those of the surface.
    drawMarks(g, plot, marks, pointed, false);
    drawn.current = { marks, toPixels: ([x, y]) => [plot.x(x), plot.y(y)] };
  }
  /** @param {number[]} weights */
  function at(...weights) {
    const [x, y] = drawn.current.toPixels(weights);
    return studentAt(drawn.current.marks, x, y);
  }
  /** @param {number} x @param {number} y */
  function hover(x, y) {
    const student = at(x, y);
    return student && describe(student, offered).join("\n");
  }
  /** @param {number} x @param {number} y */
  function pick(x, y) {
    const student = at(x, y);
    if (student) onPick(student.number);
  }
  const elsewhere = traced.length - onSurface.length;
  return html`<section class="room-box" data-panel="paths">
    <div class="panel-head"><h2>${t("class.paths")}</h2></div>
    <div class="panel-body">
      <${Contour} paths=${false} overlay=${overlay} hover=${hover} onPick=${pick} />
      ${onSurface.some(({ shadow }) => shadow) && html`<p class="surface-note">${t("surface.shadows")}</p>`}
      ${elsewhere > 0 && html`<p class="surface-note">${t("class.off-surface", { count: elsewhere })}</p>`}
    </div>
  </section>`;
}
