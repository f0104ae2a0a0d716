// The menu that chooses the surface's axes and their ranges.
import { Checkbox, Field, html, NumberBox, replaced, Select, t, useLab } from "../../kit.js";
import { weightSymbol } from "../../lab/weights.js";
import { axesOf } from "./paths.js";

/** Past this many weights a list is of no use, and the position is typed. */
const longestList = 400;

/**
 * Puts a weight on an axis; choosing the other axis's weight swaps the two. Where just the two on
 * the axes were training, the training follows, so that the paths stay on the surface.
 * @param {import("../../lab/store.js").LabStore} lab
 * @param {number} axis
 * @param {number} position
 */
function chooseAxis(lab, axis, position) {
  const { surface, models } = lab.plan;
  const before = [surface.x, surface.y];
  const axes = position === before[1 - axis] ? [before[1], before[0]] : replaced(before, axis, position);
  if (axes[0] < 0) return;
  const ranges = axes.map((chosen) =>
    chosen < 0 ? undefined : [surface.xRange, surface.yRange][before.indexOf(chosen)],
  );
  const pair = models[0].trained.length === 2 && before.every((old) => models[0].trained.includes(old));
  lab.edit((draft) => {
    draft.surface = {
      ...draft.surface,
      x: axes[0],
      y: axes[1] < 0 ? undefined : axes[1],
      xRange: ranges[0],
      yRange: ranges[1],
    };
    if (pair && draft.network?.train && lab.allows("network")) draft.network.train = axes;
  });
}

/** @param {{window: import("./grid.js").Window, move: (window: import("./grid.js").Window) => void,
 *   equal: boolean, setEqual: (equal: boolean) => void}} props */
export default function AxesMenu({ window, move, equal, setEqual }) {
  const lab = useLab();
  const { start, shape } = lab.plan.models[0];
  const axes = axesOf(lab.plan);
  const typed = Boolean(lab.plan.settings.function);

  /** @param {number} axis @param {string} label */
  function chooser(axis, label) {
    const props = {
      name: `axis-${axis}`,
      value: axes[axis] ?? -1,
      onChange: (/** @type {number} */ position) => chooseAxis(lab, axis, position),
    };
    if (start.length > longestList) {
      return html`<${NumberBox} label=${`${label}: ${t("surface.position")}`} whole digits=${6} min=${0} max=${start.length - 1} ...${props} />`;
    }
    const options = [...start.keys()].map((value) => ({ value, label: shape ? weightSymbol(shape, value) : "" }));
    return html`<${Select} label=${label} options=${axes[axis] === undefined ? [{ value: -1, label: "–" }, ...options] : options} ...${props} />`;
  }

  /** @param {"x" | "y"} name @param {string} label */
  const range = (name, label) =>
    ["surface.from", "surface.to"].map(
      (
        end,
        i,
      ) => html`<${NumberBox} name=${`${name}-${i}`} label=${t("surface.range", { axis: label, end: t(end) })} value=${window[name][i]}
        ...${i ? { min: window[name][0] } : { max: window[name][1] }}
        onChange=${(/** @type {number} */ value) => move({ ...window, [name]: replaced(window[name], i, value) })} />`,
    );

  return html`<div class="surface-axes">
    ${
      /** @type {const} */ (["x", "y"]).slice(0, start.length).map((name, axis) => {
        const label = t(`surface.${name}Axis`);
        return html`<${Field} label=${label}>${!typed && chooser(axis, label)}${axis < axes.length && range(name, label)}<//>`;
      })
    }
    ${axes.length > 1 && html`<${Checkbox} name="equal" label=${t("surface.equal")} value=${equal} onChange=${setEqual} />`}
  </div>`;
}
