// Which epoch a run's network is shown at, where that is not the one on the timeline.

import { html } from "../base/preact.js";
import { t } from "../base/words.js";
import { formatCount } from "../chart/format.js";
import { useFrame } from "./hooks.js";

/**
 * @param {{stopped?: false | {epoch: number, best: boolean}, short?: boolean}} props `stopped` is the network that a
 *   stopped run answers with; `short` names a best epoch by the error chart's ring
 */
export function EpochNote({ stopped, short }) {
  const frame = useFrame(Boolean(stopped));
  if (!stopped || (!stopped.best && stopped.epoch === frame.epoch)) return null;
  const epoch = formatCount(stopped.epoch);
  return html`<span class="epoch-note small muted" data-name="epoch-note" title=${stopped.best ? t("page.best-epoch-help", { epoch }) : undefined}>
    ${short && stopped.best ? `○ ${epoch}` : t(stopped.best ? "page.best-epoch" : "page.at-epoch", { epoch })}
  </span>`;
}

/** @param {{run: number}} props */
export function RunEpoch({ run }) {
  const { stop, epoch, answerEpoch } = useFrame().runs[run] ?? {};
  return html`<${EpochNote} stopped=${Boolean(stop) && { epoch: answerEpoch ?? epoch, best: answerEpoch !== undefined }} />`;
}
