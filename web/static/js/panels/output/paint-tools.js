// The way into painting, whose scripts come when it begins.
import { html, Lazy, t, toast, useEffect, useLab, useSignal } from "../../kit.js";
import { useMore } from "../../lab/folds.js";
import { loadPart } from "../../ui/lazy.js";
import { brush, rowsOf } from "./painting.js";

const brushes = { load: () => import("./brushes.js"), allWords: true };
const layer = { load: () => import("./paint-layer.js") };

/** Begins painting once all its parts are here, so that no stroke is lost. @param {(edits: typeof import("./brush.js")) => unknown} begin */
export const withPainting = (begin) =>
  Promise.all([import("./brush.js"), loadPart(brushes), loadPart(layer)]).then(
    ([edits]) => begin(edits),
    () => toast(t("page.part-failed"), "error"),
  );

/** @param {import("../../lab/store.js").LabStore} lab */
export const editPoints = (lab) => withPainting((edits) => edits.editPoints(lab));

/**
 * Above the runs' pictures: the brushes, or else the way to them, to predictions, and the other links that are its
 * `children`. Those load late, and among the brushes they would wrap the row and move the picture under a stroke.
 * @param {{kind: string, children?: unknown}} props
 */
export function PaintTools({ kind, children }) {
  const lab = useLab();
  useSignal(brush);
  const { open, bare } = useMore();
  const rows = lab.allows("problem") && rowsOf(lab);
  /** @param {string} name @param {() => unknown} act */
  const button = (name, act, look = "link") =>
    html`<button type="button" class=${look} name=${name} onClick=${act}>${t(`data.${name}`)}</button>`;
  if (rows) return html`<${Lazy} part=${brushes} rows=${rows} button=${button} />`;
  const paintable = !bare && lab.allows("problem") && (kind === "boundary" || kind === "curve");
  return html`<span class="output-paint-tools">${paintable && button("edit-points", () => editPoints(lab))}${open && button("predict", () => lab.open("predict"))}${children}</span>`;
}

/** Over a run's picture, once a brush is held. @param {{kind: string, plot: import("../../chart/axes.js").Plot}} props */
export function Painting(props) {
  return useSignal(brush) && html`<${Lazy} part=${layer} ...${props} />`;
}

/** Begins painting again when Back or a reload leads to a blank picture. */
export default function ResumePainting() {
  const lab = useLab();
  useSignal(brush);
  const idle = !rowsOf(lab);
  useEffect(() => void (idle && editPoints(lab)), [idle]);
  return null;
}
