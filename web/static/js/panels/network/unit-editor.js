import {
  Checkbox,
  formatNumber,
  html,
  NumberBox,
  networkPlan,
  t,
  useFrame,
  useLab,
  useLayoutEffect,
  useRef,
} from "../../kit.js";
import { shownWeights, weightSymbol } from "../../lab/weights.js";
import { positionOf, sizesOf } from "./diagram.js";
import { setTrains, setWeight, trainsIn } from "./edit.js";
import { unitName } from "./units.js";

/**
 * The bias and the incoming weights of one unit.
 * @param {{run: number, layer: number, unit: number, focus?: number, seen?: number[]}} props `focus` is the input to start on
 */
export default function UnitEditor({ run, layer, unit, focus = -1, seen }) {
  const lab = useLab();
  const weights = shownWeights(useFrame(), run);
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const model = networkPlan(lab).runs[run];
  const { shape } = model;
  const trains = trainsIn(model);
  const { activation } = shape.layers[layer];
  useLayoutEffect(() => {
    if (lab.allows("start")) lab.pause(); // numbers that keep changing cannot be typed over
    if (focus >= 0) requestAnimationFrame(() => ref.current?.querySelectorAll("input")[2 * focus + 2]?.select());
  }, []);

  /** @param {number} input */
  function row(input) {
    const position = positionOf(shape, layer, unit, input);
    const symbol = weightSymbol(shape, position);
    const from =
      input >= 0
        ? unitName(lab, shape, layer - 1, input)
        : t(activation === "gaussian" ? "network.width" : "network.bias");
    return html`<tr key=${position}>
      <th scope="row"><bdi>${from}</bdi></th>
      <td class="maths">${symbol}</td>
      <td><${NumberBox} name="weight-${position}" label=${symbol} value=${weights[position]} digits=${5} disabled=${!lab.allows("start")}
        onChange=${(/** @type {number} */ value) => setWeight(lab, run, position, value)} /></td>
      <td><${Checkbox} name="trains-${position}" label=${t("network.trains")} value=${trains(position)} disabled=${!lab.allows("network")}
        onChange=${(/** @type {boolean} */ value) => setTrains(lab, run, position, value)} /></td>
    </tr>`;
  }

  return html`<div class="network-editor" ref=${ref}>
    <h3>${unitName(lab, shape, layer, unit)} <span class="muted small">${t(`activation.${activation}`)}</span></h3>
    ${seen && html`<p class="muted small">${t("network.seen", { low: formatNumber(seen[0]), high: formatNumber(seen[1]) })}</p>`}
    <table><tbody>${Array.from({ length: sizesOf(shape)[layer] + 1 }, (_, i) => row(i - 1))}</tbody></table>
    ${lab.allows("start") && html`<p class="muted small">${t("network.new-start")}</p>`}
  </div>`;
}
