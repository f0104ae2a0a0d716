// How the data is divided for training in stages.
import { Checkbox, formatNumber, html, networkPlan, t, useLab } from "../kit.js";
import { divide } from "../lab/stages.js";
import { Setting } from "./setting.js";

/** @typedef {import("../lab/stages.js").Part} Part */

/** @param {Part | undefined} part */
const wayOf = (part) => (!part ? "none" : part.classes ? "classes" : part.range ? `${part.input ?? 0}` : "rows");

export default function Parts() {
  const lab = useLab();
  const { data, document } = networkPlan(lab);
  if (!data) return null;
  const first = document.data.parts?.[0];
  const way = wayOf(first);
  const rowCount = data.counts[0] + data.counts[1] + data.counts[2];
  const names = data.classes ?? [];
  const classes = [...names.keys()];

  /** @param {Omit<Part, "name">[]} halves */
  const set = (halves) => lab.edit((draft) => divide(draft, halves, lab.plan));
  /** @param {number} input @param {number} cut */
  function byInput(input, cut) {
    const [low, high] = data.columns[input].range;
    // Ranges include both ends, so the second begins just past the cut; and they reach past the data, which may be redrawn.
    const span = high - low;
    return set([
      { input, range: [low - span, cut] },
      { input, range: [cut + span * 1e-9, high + span] },
    ]);
  }
  /** @param {number} count of the rows in A */
  const byRows = (count) => set([{ rows: [0, count - 1] }, { rows: [count, Math.max(rowCount, 1e5) - 1] }]);
  /** @param {number[]} early */
  const byClasses = (early) => set([{ classes: early }, { classes: classes.filter((i) => !early.includes(i)) }]);

  /** @param {string} next */
  function setWay(next) {
    if (next === "none") return set([]);
    if (next === "rows") return byRows(Math.floor(rowCount / 2));
    if (next === "classes") return byClasses(classes.slice(0, Math.ceil(classes.length / 2)));
    const [low, high] = data.columns[+next].range;
    return byInput(+next, Number(formatNumber(low + (high - low) / 2, 6)));
  }

  const ways = [
    { value: "none", label: t("stages.none") },
    ...data.columns.flatMap(({ name, categories, range }, i) =>
      categories || range[0] === range[1] ? [] : { value: `${i}`, label: t(name) },
    ),
    ...(classes.length > 1 ? [{ value: "classes", label: t("stages.classes") }] : []),
    ...(rowCount > 1 ? [{ value: "rows", label: t("stages.rows") }] : []),
  ];
  const early = first?.classes ?? [];
  return html`<${Setting} name="divide" label=${t("stages.divide")} value=${way} options=${ways} onChange=${setWay} />
    ${way === "none" && html`<p class="small muted">${t("stages.about")}</p>`}
    ${
      first?.range &&
      !first.classes &&
      html`<${Setting} name="cut" label=${t("stages.cut")} value=${first.range[1]} onChange=${(/** @type {number} */ cut) => byInput(+way, cut)} />`
    }
    ${
      way === "rows" &&
      html`<${Setting} name="first-rows" label=${t("stages.first-rows")} value=${(first?.rows?.[1] ?? rowCount - 1) + 1} whole min=${1} max=${rowCount - 1}
        digits=${6} onChange=${byRows} />`
    }
    ${
      way === "classes" &&
      html`<div class="row features" role="group" aria-label=${t("stages.in-a")}>
        <span>${t("stages.in-a")}</span>
        ${classes.map((i) => {
          const next = early.includes(i) ? early.filter((other) => other !== i) : [...early, i].sort((a, b) => a - b);
          return html`<${Checkbox} name="class-${i}" label=${t(names[i])} value=${early.includes(i)}
            disabled=${next.length === 0 || next.length === classes.length} onChange=${() => byClasses(next)} />`;
        })}
      </div>`
    }`;
}
