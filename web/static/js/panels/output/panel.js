import { dimensionsOf, PointKey, sets } from "../../chart/points.js";
import {
  formatNumber,
  html,
  IconButton,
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
import { Slot } from "../../lab/slot.js";
import { TargetChoice, targetOf } from "../../lab/target.js";
import { useSize } from "../../ui/size.js";
import { shade } from "./pictures.js";
import { Tile } from "./tile.js";

/** The pictures that suit the data, the most telling first. @param {Record<string, any>} data the plan's */
function kindsOf(data) {
  const [onPlane, onRows] = data.classes ? ["boundary", "confusion"] : ["heat", "scatter"];
  return [[onRows], ["curve", onRows], [onPlane, onRows]][dimensionsOf(data)];
}

/** The grid in which tiles come out largest. @param {number} count @param {number} width @param {number} height @param {number} aspect */
function gridFor(count, width, height, aspect) {
  const grids = Array.from({ length: count }, (_, i) => {
    const [columns, rows] = [i + 1, Math.ceil(count / (i + 1))];
    return { columns, rows, side: Math.min(width / columns / aspect, height / rows) };
  });
  return grids.reduce((best, grid) => (grid.side > best.side ? grid : best));
}

/** @param {{runs: number[], options: Record<string, any>, roomy: boolean}} props */
function Tiles({ runs, options, roomy }) {
  const { plan, chosen } = useLab();
  const { data } = plan;
  const { ref, width, height } = useSize();
  const [at, setAt] = useState(/** @type {number[] | null} */ (null));
  const timer = useRef(0);
  const answers = useView(at ? "output.answer" : null, { at }).data;
  const aspect = options.kind === "curve" ? 1.5 : 1;
  const { columns, rows, side } = gridFor(runs.length, width, height, aspect);

  /** @param {number[] | null} place */
  function point(place) {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => setAt(place), 40);
  }

  /** @param {{outputs: number[], class: number}} [answer] */
  function say(answer) {
    if (!answer) return undefined;
    const { outputs, class: label } = answer;
    if (!data.classes?.[label]) return `→ ${formatNumber(outputs[options.target], 4)}`;
    return `→ ${t("output.class", { name: data.classes[label] })} (${formatNumber(outputs[label] ?? outputs[0])})`;
  }

  // Where the grid would have a hole, the chosen run is drawn large beside the others.
  const featured = rows > 1 && runs.length < columns * rows && runs.length <= 5 && width > height;
  const beside = Math.floor(runs.length / 2);
  const small = featured ? Math.min(height / 2, width / (2 + beside)) : side;
  // Axes would take a third of a small tile; its corners are then marked instead.
  const cramped = small < (featured ? 20 : runs.length > 1 && aspect === 1 ? 15 : 11) * textSize();
  const template = featured
    ? `repeat(2, minmax(0, 1fr)) / minmax(0, 2.15fr) repeat(${beside}, minmax(0, 1fr))`
    : `repeat(${rows}, minmax(0, ${aspect > 1 ? "1fr" : `${width / columns + 2 * textSize()}px`})) / repeat(${columns}, minmax(0, ${(height / rows) * (aspect > 1 ? 2.6 : 1.25)}px))`;
  return html`<div class="output-tiles" ref=${ref} style=${{ gridTemplate: template }}>
    ${runs.map((run) => {
      const large = featured && run === chosen;
      return html`<${Tile} key=${run} run=${run} options=${options} large=${large} roomy=${roomy}
        bare=${!large && cramped} captioned=${small > 6.5 * textSize()}
        answer=${say(answers?.[run])} onPoint=${point} />`;
    })}
  </div>`;
}

/** @param {{run: number, options: Record<string, any>}} props */
function ShadeKey({ run, options }) {
  const { targetNames } = useLab().plan.data;
  const shades = useView("output", { run, ...options }).data?.shades;
  return html`<div class="point-key small muted">
    <bdi>${t(targetNames[options.target])}</bdi>
    <span>${formatNumber(shades?.[0])}<i style=${{ background: `linear-gradient(90deg, ${[0, 0.5, 1].map(shade)})` }} />${formatNumber(shades?.[1])}</span>
  </div>`;
}

/** @param {{large: boolean}} props */
export default function OutputPanel({ large }) {
  const lab = useLab();
  const { data } = lab.plan;
  const [zoom, setZoom] = useOption("output.zoom", 1);
  const [set, setSet] = useOption("output.set", "");
  const [alone, setAlone] = useOption("output.alone", false);
  if (!data) return null;
  const kinds = kindsOf(data);
  const target = targetOf(lab);
  const every = lab.plan.runs.map((_, run) => run);
  const runs = alone && large ? [lab.chosen] : every;
  const present = sets.filter((_, i) => data.counts[i] > 0);
  const window = lab.option("output.window");

  /** @param {number} run -1 for all */
  const show = (run) => (run < 0 ? setAlone(false) : [lab.choose(run), setAlone(true)]);

  /** @param {string} kind */
  function body(kind) {
    const onRows = kind === "confusion" || kind === "scatter";
    const options = onRows ? { kind, set, target } : { kind, zoom, window, target };
    const offered = [...present, "all"];
    const judged = offered.includes(set) ? set : kind === "scatter" ? "all" : present.at(-1);
    const tools = html`<div class="output-tools row">
      ${
        every.length > 1 &&
        html`<${Select} name="runs" label=${t("output.runs")} value=${alone ? lab.chosen : -1} onChange=${show}
          options=${[{ value: -1, label: t("output.all-runs") }, ...every.map((value) => ({ value, label: runName(lab, value) }))]} />`
      }
      ${
        onRows &&
        present.length > 1 &&
        html`<${Select} name="set" label=${t("output.rows")} value=${judged} onChange=${setSet}
          options=${offered.map((value) => ({ value, label: t(`output.set.${value}`) }))} />`
      }
      <${TargetChoice} />
      ${
        !onRows &&
        !window &&
        html`<span class="output-zoom">
          <${IconButton} icon="minus" name="wider" label=${t("output.wider")} disabled=${zoom >= 64} onClick=${() => setZoom(zoom * 2)} />
          <${IconButton} icon="plus" name="closer" label=${t("output.closer")} disabled=${zoom <= 1} onClick=${() => setZoom(Math.max(1, zoom / 2))} />
        </span>`
      }
      <${Slot} name="output-tools" kind=${kind} />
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
  const note = !large && (kind === "confusion" || kind === "scatter") && t(`output.axes.${kind}`);
  return html`<${Panel} name="output" title=${t("output.title")} note=${note} tabs=${tabs}>${body}<//>`;
}
