// Asks the server for files; docs/figures.md describes the route.
import { language, t } from "../../kit.js";

/**
 * @typedef {{experiment: object, epoch: number, figure: string, format: string, size: string, grey: boolean,
 *   lang: string, preview?: boolean}} Order
 * @typedef {import("../../ui/download.js").Download & {missing?: string}} Made `missing` holds the characters that the font lacks
 */

/**
 * The answer is lines of JSON, each with the progress so far; the last says where the file waits.
 * @param {Order} order
 * @param {AbortSignal} signal
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Made>}
 */
export async function make(order, signal, onProgress) {
  const body = JSON.stringify({ ...order, progress: true });
  const response = await fetch(`api/export?hold&lang=${language}`, { method: "POST", body, signal });
  if (!response.ok || !response.body) throw new Error((await response.json()).error);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines.map((line) => JSON.parse(line))) {
      if (line.error) throw new Error(line.error);
      if (line.address) return line;
      onProgress?.(line.progress);
    }
  }
  throw new Error(t("data.unreachable"));
}
