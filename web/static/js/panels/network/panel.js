import {
  Canvas,
  catalog,
  clamp,
  colour,
  drawLabel,
  formatNumber,
  html,
  IconButton,
  Lazy,
  Menu,
  networkPlan,
  Panel,
  pointerAt,
  RunMark,
  runName,
  Select,
  t,
  textSize,
  useFrame,
  useLab,
  useMemo,
  useRef,
  useState,
  useView,
  widestOf,
} from "../../kit.js";
import { RunEpoch } from "../../lab/answer-epoch.js";
import { useMore } from "../../lab/folds.js";
import { hasPanel } from "../../lab/parts.js";
import { stepUnits } from "../../lab/problem.js";
import { useVerdicts } from "../../lab/verdict.js";
import { shapeName, shownWeights, weightSymbol } from "../../lab/weights.js";
import { useSize } from "../../ui/size.js";
import { drawLinks, layOut, linkAt, noteLayout, sizesOf } from "./diagram.js";
import { reshape, trainsIn } from "./edit.js";
import { drawNames, drawStates, fitNames } from "./labels.js";
import { drawUnits, unitName } from "./units.js";

const editor = { load: async () => ({ default: (await import("./weights.js")).UnitEditor }) };
const table = { load: async () => ({ default: (await import("./weights.js")).WeightsTable }) };

/** @typedef {import("./diagram.js").Layout} Layout */
/** @typedef {import("./diagram.js").Link} Link */

/**
 * The part that changes with each frame.
 * @param {{run: number, layout: Layout, view: import("../../lab/types.js").View<Go.view.UnitPictures> | null, fullWeight: number,
 *   names: string[][], top: number, onLink?: (link: Link) => void}} props
 */
function Drawing({ run, layout, view, fullWeight, names, top, onLink }) {
  const lab = useLab();
  const model = networkPlan(lab).runs[run];
  const weights = shownWeights(useFrame(), run);
  const [lit, setLit] = useState(/** @type {Link | undefined} */ (undefined));
  const trains = useMemo(() => trainsIn(model), [model.trained, model.sharedBias, model.layers]);
  const { shape } = model;
  const verdict = useVerdicts()[run];
  // They are about the present epoch, so a picture of the best one has none.
  const marks = lab.frame.runs[run]?.answer ? undefined : verdict?.marks;

  /** @type {import("../../chart/canvas.js").Draw} */
  function draw(g, _, bottom) {
    noteLayout(g, layout);
    drawLinks(g, layout, shape, { weights, fullWeight, trains, lit });
    drawUnits(g, layout.columns.flat(), view?.data, view?.images[0]);
    const more = /** @type {const} */ ({ fill: colour("muted"), weight: 400, align: "center" });
    sizesOf(shape).forEach((size, column) => {
      const boxes = layout.columns[column];
      const { x, y, width, height } = boxes[boxes.length - 1];
      if (size > boxes.length)
        drawLabel(g, `+${size - boxes.length}`, x + width / 2, y + height + textSize() * 0.7, more);
    });
    drawNames(g, layout, names);
    drawStates(g, layout, marks ?? [], { top: top - textSize() * 0.3, bottom });
  }

  /** @param {number} x @param {number} y */
  function hover(x, y) {
    const link = linkAt(layout, x, y);
    setLit(link);
    const input = layout.columns[0].findIndex((box) => x < box.x + box.width && y >= box.y && y <= box.y + box.height);
    if (!link) return input < 0 ? "" : unitName(lab, shape, -1, input);
    const ends = `${unitName(lab, shape, link.layer - 1, link.input)} → ${unitName(lab, shape, link.layer, link.unit)}`;
    const frozen = trains(link.position) ? "" : ` (${t("network.frozen")})`;
    return `${weightSymbol(shape, link.position)} = ${formatNumber(weights[link.position], 5)}${frozen}\n${ends}`;
  }

  /** @param {MouseEvent} event */
  function click(event) {
    const { x, y } = pointerAt(event);
    const link = linkAt(layout, x, y);
    if (link) onLink?.(link);
  }

  return html`<${Canvas} draw=${draw} deps=${[weights, layout, view, fullWeight, lit, trains, marks, `${names}`]} hover=${hover} onClick=${click}
    onPointerLeave=${() => setLit(undefined)} style=${{ cursor: lit && onLink ? "pointer" : "" }}
    label=${t("network.about", { shape: shapeName(shape), name: runName(lab, run) })} />
    ${marks?.map((mark) => html`<${Flag} state=${mark.state} box=${layout.columns[mark.layer + 1]?.[mark.unit]} />`)}`;
}

/** The side of an icon's button, which is larger for fingers. */
const iconSize = () => Number.parseFloat(colour("target")) || 2.1 * textSize();

/** Buttons that add and remove units above each hidden layer, and add a layer in each gap. @param {{run: number, layout: Layout}} props */
function Builders({ run, layout }) {
  const lab = useLab();
  const { layers } = networkPlan(lab).runs[run].shape;
  /** @param {number} layer @param {number} by */
  const grow = (layer, by) => reshape(lab, run, (hidden) => stepUnits(hidden, layer, by, layers[layer].units));
  /** @param {number} layer */
  const insert = (layer) =>
    reshape(lab, run, (hidden) => {
      const like = [hidden[layer - 1], hidden[layer]].find((other) => other && other.activation !== "gaussian");
      hidden.splice(layer, 0, { units: 4, activation: "tanh", ...like });
    });
  return layers.map(({ units, activation }, layer) => {
    const { x, width } = layout.columns[layer + 1][0];
    // Each stepper takes two buttons and a number from the way between two layers.
    const free = layout.gap + width - 2 * iconSize() - 2 * textSize();
    const insertable = layers.length <= catalog.limits.layers && activation !== "gaussian" && free > 4.4 * textSize();
    return html`${
      insertable &&
      html`<button type="button" class="network-builder link small" name="insert-layer" title=${t("page.add-layer")}
        style=${{ left: `${x - layout.gap / 2}px` }} onClick=${() => insert(layer)}>+ ${t("network.layer")}</button>`
    }${
      layer < layers.length - 1 &&
      free >= 0 &&
      html`<span class="network-builder small" data-layer=${layer} style=${{ left: `${x + width / 2}px` }}>
        <${IconButton} icon="minus" name="fewer" label=${t(units > 1 ? "page.fewer-units" : "page.remove-layer")} data-repeat=${units > 1} onClick=${() => grow(layer, -1)} />
        ${units}
        <${IconButton} icon="plus" name="more-units" label=${t("page.more-units")} disabled=${units >= catalog.limits.units} onClick=${() => grow(layer, 1)} />
      </span>`
    }`;
  });
}

/** Rings a unit that makes a region flat. @param {{state: string, box?: import("./diagram.js").Box}} props */
const Flag = ({ state, box }) =>
  box &&
  html`<span class="network-flag" data-state=${state} role="img" aria-label=${t(`diagnosis.unit.${state}.about`)}
    style=${{ left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px`, height: `${box.height}px` }} />`;

/** @param {{run: number, editable: boolean}} props without `editable` it is a picture alone */
function Diagram({ run, editable }) {
  const lab = useLab();
  const { ref, width, height } = useSize();
  const { data, output, runs } = networkPlan(lab);
  const { shape } = runs[run];
  const em = textSize();
  const focus = useRef(-1);
  const building = editable && lab.allows("network") && height > 11 * em;
  const top = building ? iconSize() + 1 : 0.3 * em;
  const tallest = Math.max(...sizesOf(shape));
  const places = clamp(Math.floor((height - top) / (em * 1.05)), 3, 24);
  const limit = tallest > places ? places - 1 : tallest;
  const pitch = (height - top) / Math.min(tallest, places);
  const whole = pitch >= em ? data.inputNames.slice(0, limit).map((name) => t(name)) : [];
  const room = Math.min(0.5 * width, width - 3.6 * em * sizesOf(shape).length);
  const names = useMemo(() => fitNames(whole, Math.max(3 * em, room), pitch), [`${whole}`, room, pitch, em]);
  const left = Math.max(em, Math.ceil(widestOf(names.flat())) + 7);
  const layout = useMemo(() => {
    const area = { x: left, y: top, width: width - left - 2.6 * em, height: height - top - 0.3 * em };
    return layOut(shape, area, limit, Math.max(3 * em, height / 7), output.dimensions === 2 ? 1 : 1.3);
  }, [shapeName(shape), width, height, left, top, limit, output.dimensions]);
  const answer = useView(width > 0 ? "network.units" : null, { run, limit });
  const view = `${answer.data?.counts}` === `${layout.columns.map((column) => column.length)}` ? answer : null;
  const boxes = layout.columns.flat();

  /** @param {Link} link */
  function openLink({ layer, unit, input }) {
    focus.current = input;
    ref.current?.getElementsByTagName("button").namedItem(`unit-${layer}-${unit}`)?.click();
  }

  /** @param {import("./diagram.js").Box} box @param {number} layer @param {number} unit */
  const button = (box, layer, unit) =>
    html`<span key=${`${layer} ${unit}`} class="network-unit" onPointerDown=${() => Object.assign(focus, { current: -1 })}
      style=${{ left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px`, height: `${box.height}px` }}>
      <${Menu} class="network-unit-button" name="unit-${layer}-${unit}" title=${unitName(lab, shape, layer, unit)}>
        ${() => html`<${Lazy} part=${editor} run=${run} layer=${layer} unit=${unit} focus=${focus.current} seen=${view?.data?.seen?.[boxes.indexOf(box)]} />`}
      <//>
    </span>`;
  const buttons = layout.columns.slice(1).flatMap((column, layer) => column.map((box, i) => button(box, layer, i)));
  return html`<div class="network-diagram" ref=${ref}>
    ${
      width > 0 &&
      html`<${Drawing} run=${run} layout=${layout} view=${view} fullWeight=${answer.data?.fullWeight ?? Infinity} names=${names} top=${top} onLink=${editable ? openLink : undefined} />
        ${building && html`<${Builders} run=${run} layout=${layout} />`}
        ${editable && buttons}`
    }
  </div>`;
}

/** @param {{large: boolean}} props */
export default function NetworkPanel({ large }) {
  const lab = useLab();
  const run = lab.chosen;
  const { shape } = lab.plan.runs[run];
  const more = useMore().open;
  if (!shape) return null;
  const names = lab.plan.runs.map((_, value) => ({ value, label: runName(lab, value) }));
  const note = more
    ? html`<${Select} class="network-run" name="run" label=${t("network.run")} value=${run} options=${names}
        onChange=${(/** @type {number} */ chosen) => lab.choose(chosen)} />`
    : html`<${RunMark} run=${run} /> ${runName(lab, run)}`;
  const tabs = (large ? ["diagram", "weights"] : ["diagram"]).map((value) => ({ value, label: t(`network.${value}`) }));
  // The perceptron panel can stand within an epoch, where these weights are ahead of its own.
  const midEpoch = lab.option("perceptron.at") && hasPanel(lab, "perceptron");
  const key = ["histograms", "curves", "maps"][networkPlan(lab).output.dimensions];
  return html`<${Panel} name="network" title=${t("network.title")} note=${html`${names.length > 1 ? note : shapeName(shape)}${midEpoch && ` · ${t("network.epoch-end")}`}`}
    tools=${html`<${RunEpoch} run=${run} />`} tabs=${tabs}>
    ${(/** @type {string} */ tab) =>
      tab === "weights"
        ? html`<${Lazy} part=${table} run=${run} />`
        : html`<${Diagram} run=${run} editable=${more || large} />${large && html`<p class="network-key muted small">${t("network.key")} ${t(`network.key.${key}`)}</p>`}`}
  <//>`;
}
