import {
  Dialog,
  Field,
  fetchJSON,
  formatCount,
  formatNumber,
  formatPercent,
  html,
  NumberBox,
  RunMark,
  runName,
  Select,
  t,
  useLab,
  useRef,
  useState,
  useView,
} from "../kit.js";
import { Remedy } from "./remedy.js";
import { download, FileButton, Trouble, useAnswer } from "./requests.js";
import { Gaps } from "./summary.js";

/**
 * @typedef {import("../words.js").Message} Message
 * @typedef {{name: Message, categories?: string[], mean: number, range: number[]}} Input
 * @typedef {{epoch: number, class?: number, probability?: number, values: (number | null)[]}} Prediction
 */

/** What each run says for typed inputs, and one run for a whole file. @param {{file?: File, onClose: () => void}} props */
export default function PredictDialog({ file, onClose }) {
  const lab = useLab();
  const [typed, setTyped] = useState(/** @type {Record<number, number>} */ ({}));
  const [run, setRun] = useState(lab.chosen);
  /** @type {{columns: Input[], targetNames: Message[], classes?: Message[]}} */
  const { columns: inputs, targetNames, classes } = lab.plan.data;
  const values = inputs.map(({ categories, mean }, i) => typed[i] ?? (categories ? 0 : Number(mean.toPrecision(4))));
  const { data, error } = useView("predict", { inputs: values });
  const outside = inputs.filter(
    ({ categories, range }, i) => !categories && (typed[i] < range[0] || typed[i] > range[1]),
  );

  /** @param {Input} input @param {number} i */
  function field({ name, categories }, i) {
    const props = {
      name: `input-${i}`,
      label: t(name),
      value: values[i],
      onChange: (/** @type {number} */ x) => setTyped({ ...typed, [i]: x }),
    };
    return html`<${Field} label=${t(name)}>
      ${categories ? html`<${Select} ...${props} options=${categories.map((c, value) => ({ value, label: c }))} />` : html`<${NumberBox} ...${props} digits=${8} />`}
    <//>`;
  }

  /** @param {Prediction} prediction */
  function said({ class: index, probability, values: outputs }) {
    if (!classes) return outputs.map((value) => html`<td><b>${formatNumber(value, 5)}</b></td>`);
    return html`<td><b><bdi>${index === undefined ? "–" : t(classes[index])}</bdi></b> <span class="muted">${probability !== undefined && formatPercent(probability)}</span></td>`;
  }

  return html`<${Dialog} title=${t("data.predict-new")} class="data-dialog" onClose=${onClose}>
    ${error && html`<${Trouble}>${t(error)}<//>`}
    <div class="data-inputs">${inputs.map(field)}</div>
    ${outside.map(({ name, range: [low, high] }) => html`<p class="data-gaps warn small">${t("data.outside", { name, low: formatNumber(low, 4), high: formatNumber(high, 4) })}</p>`)}
    ${
      data &&
      html`<div class="data-grid"><table class="table" data-name="predictions" aria-live=${lab.playing ? "off" : "polite"}>
        <tr><th>${t("data.run")}</th><th>${t("data.epoch")}</th>${(classes && targetNames.length > 1 ? [{ id: "data.class" }] : targetNames).map((name) => html`<th>${t(name)}</th>`)}</tr>
        ${data.map(
          (/** @type {Prediction} */ p, /** @type {number} */ i) =>
            html`<tr><td><${RunMark} run=${i} /> ${runName(lab, i)}</td><td>${formatCount(p.epoch)}</td>${said(p)}</tr>`,
        )}
      </table></div>`
    }
    <h3>${t("data.predict-file")}</h3>
    <div class="row">
      <${Select} name="run" label=${t("data.run")} value=${run} onChange=${setRun}
        options=${lab.plan.runs.map((_, value) => ({ value, label: runName(lab, value) }))} />
      <${FileButton} name="inputs" label=${t("data.choose")} onFile=${(/** @type {File} */ chosen) => lab.open("predict", { file: chosen })} />
    </div>
    ${file && html`<${FilePredictions} key=${file} file=${file} run=${run} />`}
  <//>`;
}

/** @param {HTMLElement | null} box */
const showLastColumns = (box) => void requestAnimationFrame(() => box?.scrollTo(box.scrollWidth, 0));

/** @param {{file: File, run: number}} props */
function FilePredictions({ file, run }) {
  const lab = useLab();
  const [options, setOptions] = useState({});
  // Frames round the weights, so the exact ones are fetched, once for each run chosen.
  const held = useRef(/** @type {{run: number, epoch: number, weights: number[]} | null} */ (null));
  const { data } = useView(held.current?.run === run ? null : "exact-weights", { run });
  if (data?.run === run && held.current?.run !== run) held.current = data;
  const trained = held.current;

  const { answer, error } = useAnswer(
    (signal) => {
      if (!trained) return null;
      const request = JSON.stringify({
        experiment: lab.experiment,
        run: trained.run,
        weights: trained.weights,
        options,
      });
      return fetchJSON("api/predictions", { method: "POST", body: new Blob([request, "\n", file]), signal });
    },
    [trained, options],
  );
  if (error) return html`<${Trouble}>${error}<//>`;
  if (!answer) return html`<p class="notice">${t("data.reading")}</p>`;
  if (answer.problem) {
    return html`<${Remedy} problem=${answer.problem} readings=${answer.readings} options=${options}
      change=${(/** @type {object} */ changes) => setOptions({ ...options, ...changes })} />`;
  }
  /** @type {(string | number | null)[][]} */
  const [names, ...rows] = answer.head;
  /** @param {number} i */
  const look = (i) => (i >= names.length - answer.added ? "data-target" : "");
  const save = () =>
    download(
      `${file.name.replace(/\.\w+$/, "") || "inputs"}-predictions.csv`,
      new Blob([answer.csv], { type: "text/csv" }),
    );
  return html`<div class="data-grid" tabindex="0" role="group" aria-label=${t("data.first-rows")} ref=${showLastColumns}>
      <table class="table" data-name="file-predictions">
        <tr>${names.map((name, i) => html`<th class=${look(i)}><bdi>${name}</bdi></th>`)}</tr>
        ${rows.map((cells) => html`<tr>${cells.map((cell, i) => html`<td class=${look(i)}><bdi>${typeof cell === "string" ? cell : formatNumber(cell, 5)}</bdi></td>`)}</tr>`)}
      </table>
    </div>
    <${Gaps} leftOut=${0} filled=${answer.filled} />
    ${answer.outside > 0 && html`<p class="data-gaps warn small">${t("data.rows-outside", { count: answer.outside })}</p>`}
    <div class="row">
      <button type="button" class="button primary" name="download-predictions" onClick=${save}>${t("data.download")}</button>
      <span class="muted">${t("data.predicted", { count: answer.rows, number: formatCount(answer.rows), epoch: trained?.epoch })}</span>
    </div>`;
}
