// Which epoch a run's network is shown at, where that is not the one on the timeline.

import { html } from "../base/preact.js";
import { t } from "../base/words.js";
import { formatCount } from "../chart/format.js";
import { useFrame } from "./hooks.js";

/** @typedef {{epoch: number, best: boolean}} Stopped the network that a stopped run answers with */

/** @param {Stopped} stopped @param {boolean} [short] names a best epoch by the error chart's ring */
export function sayEpoch({ epoch, best }, short) {
  const count = formatCount(epoch);
  return short && best ? `○ ${count}` : t(best ? "page.best-epoch" : "page.at-epoch", { epoch: count });
}

/** @param {{stopped?: false | Stopped, short?: boolean}} props */
export function EpochNote({ stopped, short }) {
  const frame = useFrame(Boolean(stopped));
  if (!stopped || (!stopped.best && stopped.epoch === frame.epoch)) return null;
  const epoch = formatCount(stopped.epoch);
  return html`<span class="epoch-note small muted" data-name="epoch-note" title=${stopped.best ? t("page.best-epoch-help", { epoch }) : undefined}>
    ${sayEpoch(stopped, short)}
  </span>`;
}

/** @param {{run: number}} props */
export function RunEpoch({ run }) {
  const { stop, epoch, answerEpoch } = useFrame().runs[run] ?? {};
  return html`<${EpochNote} stopped=${Boolean(stop) && { epoch: answerEpoch ?? epoch, best: answerEpoch !== undefined }} />`;
}
