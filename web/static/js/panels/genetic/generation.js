// The tables of a generation: the parents, and the children with the story of their making.
import { formatNumber, formatPercent, html, t, useLab } from "../../kit.js";
import { weightSymbol } from "../../lab/weights.js";

/**
 * @typedef {Record<string, any>} Row a parent or a child, as the view "generation" sends it
 * @typedef {{name: string, title: string, cell: (row: Row) => any}} Column
 * @typedef {{run: number, generation: Record<string, any>, stage: string}} Props
 */

/**
 * A string of bits, or of numbers where `bits` is 0.
 * @param {{loci: string[], bits: number, cut?: number, flipped?: number[], source?: (locus: number) => string}} props
 *   `source` names the parent that a locus comes from, if any
 */
const Loci = ({ loci, bits, cut = 0, flipped = [], source }) =>
  html`<span class="loci">${loci.map((locus, i) => {
    const gap = i > 0 && i % Math.max(1, bits) === 0;
    const marks = [source?.(i), gap && "gap", i > 0 && i === cut && "cut"].filter(Boolean).join(" ");
    return html`<span class=${marks}>${flipped.includes(i) ? html`<mark>${locus}</mark>` : locus}</span>`;
  })}</span>`;

/** The columns that decode an individual. @param {import("../../lab/store.js").LabStore} lab @param {Props} props @returns {Column[]} */
function decoded({ plan }, { run, generation }) {
  const { shape, trained } = plan.runs[run];
  const count = generation.parents[0].point.length;
  const names = trained.slice(0, count).map((/** @type {number} */ at) => (shape ? weightSymbol(shape, at) : "xy"[at]));
  const point = (/** @type {Row} */ row) => row.point.map((/** @type {number} */ x) => formatNumber(x, 4)).join(", ");
  /** @param {Row} row */
  const value = (row) =>
    html`${row.best && html`<span role="img" aria-label=${t("genetic.best")} title=${t("genetic.best")}>★ </span>`}${formatNumber(row.value, 4)}`;
  return [
    ...(generation.bits > 0 ? [{ name: "point", title: names.join(", "), cell: point }] : []),
    { name: "value", title: shape ? t("page.error") : `f(${names.join(", ")})`, cell: value },
  ];
}

/** @param {{name: string, caption: string, columns: Column[], rows: Row[]}} props */
const Table = ({ name, caption, columns, rows }) =>
  html`<table class="table small" data-name=${name}>
    <tr><th scope="col">${caption}</th>${columns.map(({ title }) => html`<th scope="col">${title}</th>`)}</tr>
    ${rows.map(
      (row, i) =>
        html`<tr><th scope="row">${i + 1}</th>${columns.map((column) => html`<td data-name=${column.name}>${column.cell(row)}</td>`)}</tr>`,
    )}
  </table>`;

/** @param {Props} props */
export function Parents(props) {
  const { generation, stage } = props;
  const { bits, parents, epoch } = generation;
  const likeliest = Math.max(...parents.map((/** @type {Row} */ row) => row.chance));
  /** @type {(Column | false)[]} */
  const columns = [
    {
      name: "loci",
      title: t(bits ? "genetic.bits" : "genetic.genes"),
      cell: ({ loci }) => html`<${Loci} loci=${loci} bits=${bits} />`,
    },
    bits > 0 && stage === "decode" && { name: "codes", title: "k", cell: ({ codes }) => codes.join(", ") },
    ...decoded(useLab(), props),
    likeliest > 0 &&
      stage !== "decode" && {
        name: "chance",
        title: t("genetic.chance"),
        cell: ({ chance }) =>
          html`<span class="chance" style=${{ "--share": chance / likeliest }}>${formatPercent(chance)}</span>`,
      },
    epoch > 0 &&
      stage !== "decode" && {
        name: "picks",
        title: t("genetic.picks"),
        cell: ({ picks }) => (picks ? `${picks}×` : "–"),
      },
  ];
  return html`<${Table} name="parents" caption=${t("genetic.number", { number: Math.max(0, epoch - 1) })} columns=${columns.filter(Boolean)} rows=${parents} />`;
}

/** @param {Props} props */
export function Children(props) {
  const { bits, children, epoch } = props.generation;
  /** Which parent hands on a locus. @param {Row} child @param {number} locus */
  const giver = ({ cut }, locus) => (cut > 0 && locus >= cut ? "second" : "first");

  /** @param {Row} child */
  function parentage({ elite, first, second, cut, blend }) {
    if (elite) return t("genetic.elite", { parent: first + 1 });
    if (!cut && !blend) return t("genetic.copy", { parent: first + 1 });
    const shares = blend ? [`${blend.toFixed(2)} × `, `${(1 - blend).toFixed(2)} × `] : ["", ""];
    return html`<span class="first">${shares[0]}#${first + 1}</span> + <span class="second">${shares[1]}#${second + 1}</span>`;
  }
  /** A parent's string, with the share that this child gets marked. @param {"first" | "second"} side @returns {Column} */
  const source = (side) => ({
    name: side,
    title: t(`genetic.parent.${side}`),
    cell: (child) =>
      (side === "first" || child.cut > 0 || child.blend > 0) &&
      html`<${Loci} loci=${child.sources[side === "first" ? 0 : 1]} bits=${bits} cut=${child.cut}
        source=${(/** @type {number} */ i) => child.cut > 0 && giver(child, i) === side && side} />`,
  });
  /** @type {Column} */
  const from = { name: "from", title: t("genetic.from"), cell: parentage };
  /** @type {Column} */
  const crossed = {
    name: "crossed",
    title: t("genetic.crossed"),
    cell: (child) =>
      html`<${Loci} loci=${child.crossed} bits=${bits} cut=${child.cut} source=${(/** @type {number} */ i) => child.cut > 0 && giver(child, i)} />`,
  };
  /** @type {Column} */
  const mutated = {
    name: "mutated",
    title: t("genetic.mutated"),
    cell: ({ loci, mutated }) => html`<${Loci} loci=${loci} bits=${bits} flipped=${mutated} />`,
  };
  /** Both at once, for strings too long to show twice. @type {Column} */
  const bred = {
    name: "mutated",
    title: t("genetic.bred"),
    cell: (child) =>
      html`<${Loci} loci=${child.loci} bits=${bits} cut=${child.cut} flipped=${child.mutated}
        source=${(/** @type {number} */ i) => child.cut > 0 && giver(child, i)} />`,
  };
  const strings = children[0].loci.join("").length > 12 ? [bred] : [crossed, mutated];
  const values = decoded(useLab(), props);
  const columns = {
    select: [
      {
        name: "picked",
        title: t("genetic.picked"),
        cell: (/** @type {Row} */ { elite, first }) =>
          elite ? t("genetic.elite", { parent: first + 1 }) : `#${first + 1}`,
      },
      {
        name: "loci",
        title: t(bits ? "genetic.bits" : "genetic.genes"),
        cell: (/** @type {Row} */ { sources }) => html`<${Loci} loci=${sources[0]} bits=${bits} />`,
      },
    ],
    cross: [from, source("first"), source("second"), crossed],
    mutate: [crossed, mutated, ...values],
  }[props.stage] ?? [from, ...strings, ...values];
  return html`<${Table} name="children" caption=${t("genetic.number", { number: epoch })} columns=${columns} rows=${children} />`;
}
