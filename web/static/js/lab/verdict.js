import { useFrame, useLab, useView } from "./hooks.js";

/**
 * @typedef {import("../base/words.js").Message} Message
 * @typedef {{label: Message, algorithm: string, params?: Record<string, any>, start?: number[], seed?: number}} Remedy
 * @typedef {{layer: number, unit: number, state: string}} Mark
 * @typedef {{key: string, epoch: number, stop?: string, kind: string, title: Message, sentence: Message,
 *   remedy?: Remedy, marks?: Mark[], best?: number} & Record<string, any>} Verdict
 */

/** @type {Record<string, string>} */
const tones = { solved: "good", minimum: "good", diverged: "bad", oscillating: "bad", descending: "" };

/** The class of a verdict's badge. @param {Verdict} verdict */
export const toneOf = ({ kind, best }) => (kind !== "solved" && best !== undefined ? "warn" : (tones[kind] ?? "warn"));

/**
 * The verdict, if it is about the run on screen. While the run plays, one from a moment ago will do.
 * @param {import("./store.js").LabStore} lab
 * @param {number} run
 * @param {Verdict | undefined} verdict
 */
export function ifCurrent(lab, run, verdict) {
  const now = lab.frame.runs[run];
  if (!verdict || !now || verdict.key !== lab.plan.runs[run].key || verdict.stop !== (now.stop ?? undefined))
    return null;
  return verdict.epoch === now.epoch || (lab.playing && !now.stop && verdict.epoch < now.epoch) ? verdict : null;
}

/** Each run's verdict, or null while it is being worked out. */
export function useVerdicts() {
  const lab = useLab();
  const { data } = useView("verdicts");
  return useFrame().runs.map((_, run) => ifCurrent(lab, run, data?.runs[run]));
}
