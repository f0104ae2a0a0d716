import {
  Canvas,
  formatNumber,
  formatPercent,
  html,
  networkPlan,
  RunMark,
  styleOf,
  t,
  textSize,
  textWidth,
  useLab,
  useMemo,
  useRef,
  useState,
  useView,
  widestOf,
} from "../../kit.js";
import { isCleared } from "../../lab/address.js";
import { EpochNote, sayEpoch } from "../../lab/answer-epoch.js";
import { useMore } from "../../lab/folds.js";
import { Slot } from "../../lab/slot.js";
import { useSize } from "../../ui/size.js";
import { captionsOf } from "./captions.js";
import { describeCell, drawConfusion } from "./confusion.js";
import { Painting } from "./paint-tools.js";
import { describePlace, drawPicture } from "./pictures.js";

/** @typedef {Go.view.OutputOptions & {kind: string, target: number}} Options */

/** @param {Go.view.OutputScore} score */
function sayScore({ measure, set, value }) {
  if (measure === "error") return `E = ${formatNumber(value)}`;
  const score = measure === "rmse" ? `RMSE ${formatNumber(value)}` : t("output.right", { share: formatPercent(value) });
  return t("output.on-set", { score, set: t(`output.set.${set}`) });
}

/** @param {{run: number, kind: string, plot: import("./pictures.js").Plot}} props */
function Layers(props) {
  return html`<div class="output-overlay">
    <${Slot} name="output-layer" ...${props} />
    <${Painting} ...${props} />
  </div>`;
}

/**
 * One run's picture.
 * @param {{run: number, place: number, options: Options, large: boolean, roomy: boolean, bare: boolean, captioned: boolean, tall: boolean,
 *   names: import("./captions.js").Name[], answer?: string, onPoint: (at: number[] | null) => void}} props
 *   `roomy` is set in the large panel; a `tall` tile has height for a name of two lines; `names` are those of all the tiles,
 *   which are captioned alike, and `place` is its own among them; `answer` is what the run says at the point under the pointer
 */
export function Tile({ run, place, options, large, roomy, bare, captioned, tall, names: runNames, answer, onPoint }) {
  const lab = useLab();
  const { data } = networkPlan(lab);
  const { data: latest, images, error } = useView("output", { run, ...options });
  const { ref, width } = useSize();
  const [plot, setPlot] = useState(/** @type {import("./pictures.js").Plot | null} */ (null));
  const describe = useRef(/** @type {(x: number, y: number) => string} */ (() => ""));
  const name = runNames[place].text;
  const style = styleOf(lab, run);
  const names = data.classes?.map((message) => t(message)) ?? [];
  // Just after a change of problem, the picture may still be the old one's.
  const fits =
    latest?.kind === options.kind &&
    latest.target < data.targetNames.length &&
    (!latest.confusion || latest.confusion.counts.length === names.length);
  const picture = fits ? latest : null;

  /** @type {import("../../chart/canvas.js").Draw} */
  function draw(g, across, down) {
    if (!picture) return;
    if (picture.confusion) {
      describe.current = drawConfusion(g, across, down, picture.confusion, names, bare);
      return;
    }
    const subject = { picture, image: images[0], data, style };
    const next = drawPicture(g, across, down, subject, bare);
    /** @param {typeof plot} one */
    const extent = (one) => one && `${[one.left, one.right, one.bottom, one.x(0), one.x(1), one.y(0), one.y(1)]}`;
    if (extent(next) !== extent(plot)) setPlot(next);
    describe.current = (x, y) => {
      const inside = x >= next.left && y <= next.bottom;
      onPoint(inside && !picture.pairs ? [next.x.invert(x), next.y.invert(y)].slice(0, data.columns.length) : null);
      return inside ? describePlace(subject, next, x, y) : "";
    };
  }

  const counts = picture?.confusion && names.length <= 10 ? picture.confusion.counts : [];
  const cells = counts.flatMap((row, truth) =>
    row.flatMap((count, chosen) => (count ? describeCell(counts, names, truth, chosen) : [])),
  );
  const blank = isCleared(lab.experiment) && lab.allows("problem");
  const score = picture && !blank && sayScore(picture.score);
  const measure = picture?.score.measure;
  const target = score && measure === "rmse" && data.targetNames.length > 1 && data.targetNames[picture.target];
  const stopped = picture?.stopped;
  const bestEpoch = stopped?.best && sayEpoch(stopped);
  const em = textSize();
  const room = width - 1.6 * em;
  const captions = useMemo(
    () => (captioned ? captionsOf(runNames, width ? room : Infinity, tall) : []),
    [JSON.stringify(runNames), captioned, room, tall, em],
  );
  const shown = captions[place]?.text;
  // A narrow tile gives its score a line to itself, or where there is no room for that, a place in the tooltip.
  const scoreRoom = (measure === "error" ? 8 : data.targetNames.length > 1 ? 27 : 15) + (bestEpoch || roomy ? 7 : 0);
  const narrow =
    !captioned ||
    room -
      widestOf(
        runNames.map(({ text }) => text),
        650,
      ) <
      scoreRoom * em;
  const tiny = width < 11.5 * em;
  const stacked = narrow && roomy && captioned && !tiny && Boolean(picture);
  const told = narrow && !stacked;
  const spare = room - textWidth(shown ?? "", 650);
  // On a line of its own, a note would move the picture as its run stops. Only a best epoch is worth that.
  const noted = stopped && (bestEpoch || (roomy && !tiny && textWidth(sayEpoch(stopped)) + em <= spare));
  /** @param {number} x @param {number} y */
  const hover = (x, y) =>
    [
      (told || shown !== name) && name,
      stopped && (told || !noted) && sayEpoch(stopped),
      told && score,
      describe.current(x, y),
      told && answer,
    ]
      .filter(Boolean)
      .join("\n");
  const title = html`<${RunMark} run=${run} />${shown && shown !== name && html`<span aria-hidden="true">${shown}</span>`}<span
    class=${shown === name ? "" : "visually-hidden"}>${name}</span>`;
  const caption = useMore().open
    ? html`<button type="button" class="output-title" aria-pressed=${run === lab.chosen} title=${t("output.choose", { name })}
        onClick=${() => lab.choose(run)}>${title}</button>`
    : html`<span class="output-title" aria-current=${run === lab.chosen} title=${name}>${title}</span>`;
  return html`<figure class="output-tile ${large ? "large" : ""}" ref=${ref} data-run=${run} onPointerLeave=${() => onPoint(null)}>
    <figcaption class="small ${captioned || picture?.confusion ? "" : "output-unseen"} ${stacked ? "output-stacked" : ""}"
      style=${{ "--lines": Math.max(1, ...captions.map((caption) => caption?.lines ?? 1)) }}>
      <span class="output-name">
        ${caption}
        ${score && captioned && noted && html`<${EpochNote} stopped=${stopped} short=${spare < 9 * em} />`}
      </span>
      <span class="output-score muted ${told ? "visually-hidden" : ""}" data-name="score">${target && html`<bdi>${t(target)}</bdi> `}<span>${score && (answer ?? score)}</span></span>
    </figcaption>
    <div class="output-picture">
      <${Canvas} draw=${draw} deps=${[picture, data, bare, style]} label=${[t(`output.about.${options.kind}`, { name }), ...cells].join(" ")}
        hover=${hover} />
      ${error && html`<p class="notice">${t(error)}</p>`}
      ${picture && plot && !picture.confusion && !picture.pairs && html`<${Layers} run=${run} kind=${options.kind} plot=${plot} />`}
    </div>
  </figure>`;
}
