import { html, Segmented, t, useLab, useSignal } from "../../kit.js";
import { clearPainting, commit, finishPainting, pointsOf, setBrush } from "./brush.js";
import { brush } from "./painting.js";

/**
 * The tools while painting.
 * @param {{rows: import("./painting.js").Rows, button: (name: string, act: () => unknown, look?: string) => unknown}} props
 */
export default function Brushes({ rows, button }) {
  const lab = useLab();
  const tool = useSignal(brush)?.tool;
  const { classes } = rows;
  function addClass() {
    if (!classes) return;
    const name =
      [..."ABCDEFGHIJK"].slice(classes.length).find((letter) => !classes.includes(letter)) ?? `${classes.length + 1}`;
    commit(lab, { ...rows, classes: [...classes, name] }, pointsOf(rows));
    setBrush({ tool: classes.length });
  }
  const painters = classes?.map((name, value) => ({
    value,
    label: html`<span class="output-swatch" style=${{ background: `var(--class-${value % 10})` }} /><bdi>${name}</bdi>`,
  })) ?? [
    { value: "curve", label: t("data.tool.curve") },
    { value: 0, label: t("data.tool.points") },
  ];
  const options = [...painters, ...["move", "erase"].map((value) => ({ value, label: t(`data.tool.${value}`) }))];
  return html`<span class="output-paint-tools">
    <${Segmented} name="brush" label=${t("data.brush")} value=${tool} options=${options}
      onChange=${(/** @type {import("./painting.js").Brush["tool"]} */ chosen) => setBrush({ tool: chosen })} />
    ${classes && classes.length < 6 && button("add-class", addClass)}
    ${button("clear", () => clearPainting(lab))}
    ${button("done", () => finishPainting(lab), "button")}
  </span>`;
}
