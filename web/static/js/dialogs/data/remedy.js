import { html, t } from "../../kit.js";
import { Trouble } from "../../ui/requests.js";

/**
 * The likely encodings, each with a row as it reads it.
 * @param {{readings: Go.table.Reading[], chosen?: string, onChoose: (encoding: string) => void}} props
 */
export const Encodings = ({ readings, chosen, onChoose }) =>
  html`<div class="data-encodings" role="group" aria-label=${t("data.encoding")}>
    ${readings.map(
      ({ encoding, row }) => html`<button type="button" class="button" data-encoding=${encoding}
        aria-pressed=${encoding === chosen} onClick=${() => onChoose(encoding)}>
        <bdi>${row}</bdi><span class="muted small">${t(`data.encoding.${encoding}`)}</span>
      </button>`,
    )}
  </div>`;

/**
 * Why a table cannot be used yet, with a button for each way out.
 * @param {{problem: Go.words.Message, readings?: Go.table.Reading[], options: Go.table.Options,
 *   change: (options: Go.table.Options) => void, retypes?: boolean}} props `retypes` allows a column to become categories
 */
export function Remedy({ problem, readings = [], options, change, retypes }) {
  const args = problem.args ?? {};
  /** @param {unknown} label @param {Go.table.Options} changes */
  const fix = (label, changes) =>
    html`<button type="button" class="button" onClick=${() => change(changes)}>${label}</button>`;
  /** @param {"missing" | "categories"} list @param {unknown} item */
  const adding = (list, item) => ({ [list]: [...(options[list] ?? []), `${item}`] });

  if (problem.id === "table.encoding") {
    return html`<${Trouble}>${t(readings.length > 0 ? "data.which-encoding" : "data.no-encoding")}<//>
      <${Encodings} readings=${readings} onChoose=${(/** @type {string} */ encoding) => change({ encoding })} />`;
  }
  if (problem.id === "table.strayWord") {
    return html`<${Trouble}>
      ${t("data.stray", args)}
      <div class="row">
        ${fix(t("data.as-missing", args), adding("missing", args.value))}
        ${retypes && fix(t("data.as-categories"), adding("categories", args.name))}
      </div>
    <//>`;
  }
  if (problem.id === "table.ambiguousNumber") {
    return html`<${Trouble}>
      ${t("data.ambiguous", args)}
      <div class="row">${fix(args.point, { decimal: "." })}${fix(args.comma, { decimal: "," })}</div>
    <//>`;
  }
  return html`<${Trouble}>${t(problem)}<//>`;
}
