import { PointKey } from "../../chart/points.js";
import {
  formatNumber,
  html,
  IconButton,
  networkPlan,
  Panel,
  runName,
  Select,
  t,
  textSize,
  useLab,
  useOption,
  useRef,
  useState,
  useView,
} from "../../kit.js";
import { useMore } from "../../lab/folds.js";
import { Slot } from "../../lab/slot.js";
import { TargetChoice, targetOf } from "../../lab/target.js";
import { useSize } from "../../ui/size.js";
import { PaintTools } from "./paint-tools.js";
import { shade } from "./pictures.js";
import { Tile } from "./tile.js";

/** @typedef {import("./tile.js").Options} Options */

/** The grid in which tiles come out largest. @param {number} count @param {number} width @param {number} height @param {number} aspect */
function gridFor(count, width, height, aspect) {
  const grids = Array.from({ length: count }, (_, i) => {
    const [columns, rows] = [i + 1, Math.ceil(count / (i + 1))];
    return { columns, rows, side: Math.min(width / columns / aspect, height / rows) };
  });
  return grids.reduce((best, grid) => (grid.side > best.side ? grid : best));
}

/** @param {{runs: number[], options: Options, roomy: boolean}} props */
function Tiles({ runs, options, roomy }) {
  const lab = useLab();
  const { data } = networkPlan(lab);
  const { ref, width, height } = useSize();
  const [at, setAt] = useState(/** @type {number[] | null} */ (null));
  const timer = useRef(0);
  const answers = useView(at ? "predict" : null, { inputs: at ?? [] }).data;
  const aspect = options.kind === "curve" ? 1.5 : 1;
  const { columns, rows, side } = gridFor(runs.length, width, height, aspect);

  /** @param {number[] | null} place */
  function point(place) {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => setAt(place), 40);
  }

  /** @param {Go.view.RunPrediction} [answer] */
  function say(answer) {
    if (!answer) return undefined;
    const { values, class: label = -1 } = answer;
    if (!data.classes?.[label]) return `→ ${formatNumber(values[options.target], 4)}`;
    return `→ ${t("output.class", { name: data.classes[label] })} (${formatNumber(values[label] ?? values[0])})`;
  }

  /** The lines that a tile of some size has for its name. @param {number} size */
  const linesIn = (size) => [aspect > 1 ? 5.5 : 6.5, 9].filter((least) => size > least * textSize()).length;
  const beside = Math.floor(runs.length / 2);
  const lesser = Math.min(height / 2, width / (2 + beside));
  // Where the grid would have a hole, the chosen run is drawn large beside the others, unless their names would suffer.
  const hole = rows > 1 && runs.length < columns * rows && runs.length <= 5 && width > height;
  const featured = hole && linesIn(lesser) >= linesIn(side);
  const small = featured ? lesser : side;
  // Axes would take a third of a small tile; its corners are then marked instead.
  const cramped = small < (featured ? 20 : runs.length > 1 && aspect === 1 ? 15 : 11) * textSize();
  // A matrix needs width for its rows' names.
  const widest = aspect > 1 ? 2.6 : options.kind === "confusion" && !cramped ? 1.9 : 1.25;
  const template = featured
    ? `repeat(2, minmax(0, 1fr)) / minmax(0, 2.15fr) repeat(${beside}, minmax(0, 1fr))`
    : `repeat(${rows}, minmax(0, ${aspect > 1 ? "1fr" : `${width / columns + 2 * textSize()}px`})) / repeat(${columns}, minmax(0, ${(height / rows) * widest}px))`;
  const names = runs.map((run) => ({ text: runName(lab, run), own: Boolean(lab.plan.document.runs[run]?.label) }));
  return html`<div class="output-tiles" ref=${ref} data-count=${runs.length} data-kind=${options.kind} style=${{ gridTemplate: template }}>
    ${runs.map((run, place) => {
      const large = featured && run === lab.chosen;
      return html`<${Tile} key=${run} run=${run} place=${place} options=${options} large=${large} roomy=${roomy}
        bare=${!large && cramped} captioned=${linesIn(small) > 0} tall=${large || linesIn(small) > 1} names=${names}
        answer=${say(answers?.[run])} onPoint=${point} />`;
    })}
  </div>`;
}

/** @param {{run: number, options: Options}} props */
function ShadeKey({ run, options }) {
  const { targetNames } = networkPlan(useLab()).data;
  const shades = useView("output", { run, ...options }).data?.shades;
  return html`<div class="point-key small muted">
    <bdi>${t(targetNames[options.target])}</bdi>
    <span>${formatNumber(shades?.[0])}<i style=${{ background: `linear-gradient(90deg, ${[0, 0.5, 1].map(shade)})` }} />${formatNumber(shades?.[1])}</span>
  </div>`;
}

/** @param {{large: boolean}} props */
export default function OutputPanel({ large }) {
  const lab = useLab();
  const { data, output } = lab.plan;
  const [zoom, setZoom] = useOption("output.zoom", 1);
  const [set, setSet] = useOption("output.set", "");
  const [alone, setAlone] = useOption("output.alone", false);
  const more = useMore().open;
  if (!data || !output) return null;
  const { kinds, sets = [], defaultSets } = output;
  const target = targetOf(lab);
  const every = lab.plan.runs.map((_, run) => run);
  const runs = alone && large ? [lab.chosen] : every;
  const window = lab.option("output.window");

  /** @param {number} run -1 for all */
  const show = (run) => (run < 0 ? setAlone(false) : [lab.choose(run), setAlone(true)]);

  /** @param {string} kind */
  function body(kind) {
    const onRows = kind in defaultSets;
    const options = onRows ? { kind, set, target } : { kind, zoom, window, target };
    const tools = html`<div class="output-tools row">
      ${
        every.length > 1 &&
        (more || alone) &&
        html`<${Select} name="runs" label=${t("output.runs")} value=${alone ? lab.chosen : -1} onChange=${show}
          options=${[{ value: -1, label: t("output.all-runs") }, ...every.map((value) => ({ value, label: runName(lab, value) }))]} />`
      }
      ${
        onRows &&
        sets.length > 0 &&
        html`<${Select} name="set" label=${t("output.rows")} value=${sets.includes(set) ? set : defaultSets[kind]} onChange=${setSet}
          options=${sets.map((value) => ({ value, label: t(`output.set.${value}`) }))} />`
      }
      <${TargetChoice} />
      ${
        !onRows &&
        !window &&
        (more || zoom !== 1) &&
        html`<span class="output-zoom">
          <${IconButton} icon="minus" name="wider" label=${t("output.wider")} disabled=${zoom >= 64} onClick=${() => setZoom(zoom * 2)} />
          <${IconButton} icon="plus" name="closer" label=${t("output.closer")} disabled=${zoom <= 1} onClick=${() => setZoom(Math.max(1, zoom / 2))} />
        </span>`
      }
      ${!onRows && html`<${Slot} name="output-switches" />`}
      <${PaintTools} kind=${kind}><${Slot} name="output-tools" kind=${kind} /><//>
    </div>`;
    return html`${large && tools}
      <${Tiles} runs=${runs} options=${options} roomy=${large} />
      ${large && kind === "heat" && html`<${ShadeKey} run=${runs[0]} options=${options} />`}
      ${large && kind !== "confusion" && html`<${PointKey} data=${data} />`}`;
  }

  // A small panel has no room for tabs, but still shows the one that was chosen.
  const wanted = lab.option("output.tab");
  const kind = kinds.includes(wanted) ? wanted : kinds[0];
  const tabs = (large ? kinds : [kind]).map((value) => ({ value, label: t(`output.kind.${value}`) }));
  const note = !large && kind in defaultSets && t(`output.axes.${kind}`);
  return html`<${Panel} name="output" title=${t("output.title")} note=${note} tabs=${tabs} mainTabs=${1}>${body}<//>`;
}
