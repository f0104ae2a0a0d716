import { PointKey } from "../../chart/points.js";
import {
  Canvas,
  clamp,
  formatNumber,
  html,
  Panel,
  runName,
  t,
  useEffect,
  useFrame,
  useLab,
  useOption,
  useRef,
  useState,
  useView,
} from "../../kit.js";
import { playsAtOnce } from "../../lab/problem.js";
import { useTurning } from "../surface/turning.js";
import { drawCube, drawSquare } from "./space.js";

/** @type {Record<string, string>} */
const tones = { solved: "good", cycling: "warn", impossible: "warn", blind: "warn" };

/** @param {number[]} from @param {number} right @param {number} down */
const turned = ([yaw, pitch], right, down) =>
  [yaw + right / 120, clamp(pitch + down / 120, -1.5, 1.5)].map((angle) => Number(angle.toFixed(3)));

/** @param {{moment: import("./space.js").Moment, regions?: ImageBitmap, where: string}} props */
function Picture({ moment, regions, where }) {
  const { data } = useLab().plan;
  const [kept, keep] = useOption("perceptron.turn", [-2, 0.35]);
  const { angles: turn, turning, listeners } = useTurning(kept, keep, turned);
  const project = useRef(/** @type {import("./space.js").Project | null} */ (null));
  const cube = moment.box.length === 3;
  /** @type {string[]} */
  const names = moment.box.map((/** @type {unknown} */ _, /** @type {number} */ i) =>
    moment.hidden ? t("perceptron.hidden-axis", { unit: i + 1 }) : data.columns[i] ? t(data.columns[i].name) : "",
  );

  /** @type {import("../../chart/canvas.js").Draw} */
  function draw(g, width, height) {
    project.current = cube
      ? drawCube(g, width, height, moment, names, turn)
      : drawSquare(g, width, height, moment, names, regions);
  }

  /** @param {number} x @param {number} y */
  function hover(x, y) {
    const sample = moment.points.findIndex((/** @type {number[]} */ point) => {
      const [px, py] = project.current?.(point) ?? [];
      return Math.hypot(px - x, py - y) < 10;
    });
    if (sample < 0 || turning) return "";
    const place = names.map((name, i) => `${name} = ${formatNumber(moment.points[sample][i], 4)}`);
    return [...place, t("output.class", { name: data.classes[Number(moment.high[sample])] })].join("\n");
  }

  const handle = cube ? { class: "cube", role: "application", tabindex: 0, ...listeners } : {};
  return html`<${Canvas} draw=${draw} deps=${[moment, `${turn}`]} hover=${hover} ...${handle}
    label=${`${t("perceptron.about", { where })} ${cube ? t("perceptron.turn") : ""}`} />`;
}

/**
 * The way through the samples. The playhead stands at the end of the epoch being walked through, so
 * that the picture at rest agrees with every other panel.
 */
function useCursor() {
  const lab = useLab();
  const { epoch = 0, stop } = useFrame().runs[lab.chosen] ?? {};
  const [[at, wanted], setCursor] = useOption("perceptron.at", [0, 0]);
  const count = lab.plan.data.counts[0];
  const shown = epoch === 0 ? 0 : at === epoch && wanted > 0 ? Math.min(wanted, count) : count;

  /** @param {number} toEpoch @param {number} toSample */
  function go(toEpoch, toSample) {
    lab.edit(
      (draft) => {
        draft.view = { ...draft.view, options: { ...draft.view?.options, "perceptron.at": [toEpoch, toSample] } };
      },
      { epoch: toEpoch, playing: false },
    );
  }
  /** @param {number} by */
  function move(by) {
    if (epoch > 0 && shown + by >= 1 && shown + by <= count) {
      if (lab.readOnly) setCursor([epoch, shown + by]);
      else go(epoch, shown + by);
    } else if (!lab.readOnly) go(epoch + by, by > 0 ? 1 : count);
  }
  const ended = Boolean(stop) && (epoch === 0 || shown === count);
  return { epoch, shown, count, ended, move, go, options: { epoch: at, shown: wanted } };
}

/** @param {{cursor: ReturnType<typeof useCursor>, moment: import("./space.js").Moment | null}} props */
function Stepper({ cursor, moment }) {
  const lab = useLab();
  const { epoch, shown, count, ended, move } = cursor;
  const preset = lab.option("preset");
  const [auto, setAuto] = useState(false);
  useEffect(
    () => setAuto(Boolean(lab.option("perceptron.auto")) && epoch === 0 && playsAtOnce() && !lab.readOnly),
    [preset],
  );
  useEffect(() => void ((ended || (lab.playing && epoch > 0)) && setAuto(false)), [ended, lab.playing]);
  useEffect(() => {
    if (!auto || ended || !moment) return;
    // A correction is worth a longer look than a sample that was right.
    const corrected = shown === 0 || moment.corrections?.includes(shown - 1);
    const timer = setTimeout(() => document.hidden || move(1), corrected ? 1000 : count > 8 ? 150 : 450);
    return () => clearTimeout(timer);
  }, [auto, ended, moment, epoch, shown]);

  /** @param {number} by */
  function press(by) {
    setAuto(false);
    move(by);
  }
  function toggle() {
    if (!auto && ended) cursor.go(0, 0);
    else if (!auto) move(1);
    setAuto(!auto);
  }
  return html`<span class="row">
    <button type="button" class="button" name="back" data-repeat disabled=${epoch === 0} onClick=${() => press(-1)}>${t("perceptron.back")}</button>
    <button type="button" class="button primary" name="next" data-repeat disabled=${ended} onClick=${() => press(1)}>${t("perceptron.next")}</button>
    ${!lab.readOnly && html`<button type="button" class="link" name="auto" onClick=${toggle}>${t(auto ? "perceptron.pause" : "perceptron.play")}</button>`}
  </span>`;
}

/** @param {{hidden: boolean}} props */
function Body({ hidden }) {
  const lab = useLab();
  const cursor = useCursor();
  const { data: moment, images, error } = useView("perceptron", { run: lab.chosen, hidden, ...cursor.options });
  if (error) return html`<p class="notice">${t(error)}</p>`;
  const where = moment?.epoch
    ? t("perceptron.where", { epoch: moment.epoch, shown: moment.shown, all: moment.points.length })
    : t("perceptron.before-first");
  /** @param {import("../../base/words.js").Message[]} messages */
  const say = (messages) => messages.map((message) => t(message));
  const lines = moment?.flat ? ["now", "was"] : moment?.fences ? ["fence"] : [];
  return html`<div class="course perceptron">
    <div class="row between"><${Stepper} cursor=${cursor} moment=${moment} /><span class="muted small" data-name="where">${where}</span></div>
    ${
      moment &&
      html`<${Picture} moment=${moment} regions=${images[0]} where=${where} />
        <div class="course-key small muted">
          <${PointKey} data=${{ ...lab.plan.data, counts: [1, 0, 0] }} />
          <span><b class="wrong">×</b> ${t("perceptron.key.wrong")}</span>
          ${lines.map((line) => html`<span><i class="swatch ${line}" />${t(`perceptron.key.${line}`)}</span>`)}
        </div>
        <div class="perceptron-working" data-name="working">${say(moment.working).map((line) => html`<div>${line}</div>`)}</div>
        <p class="perceptron-verdict" data-kind=${moment.verdict.kind}>
          <span class="badge ${tones[moment.verdict.kind] ?? ""}">${t(`perceptron.kind.${moment.verdict.kind}`)}</span>
          ${" "}${say(moment.verdict.sentences).join(" ").replaceAll("。 ", "。")}
        </p>`
    }
  </div>`;
}

export default function PerceptronPanel() {
  const lab = useLab();
  const units = lab.plan.runs[lab.chosen].shape.layers.at(-2)?.units;
  const tabs = (units === 2 || units === 3 ? ["inputs", "hidden"] : ["inputs"]).map((value) => ({
    value,
    label: t(`perceptron.${value}`),
  }));
  return html`<${Panel} name="perceptron" title=${t("perceptron.title")} note=${runName(lab, lab.chosen)} tabs=${tabs}>
    ${(/** @type {string} */ tab) => html`<${Body} hidden=${tab === "hidden"} />`}
  <//>`;
}
