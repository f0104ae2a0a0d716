// Asks the server for files; docs/figures.md describes the route.
import { language, t } from "../kit.js";

/**
 * @typedef {{experiment: object, epoch: number, figure: string, format: string, size: string, grey: boolean,
 *   lang: string, preview?: boolean}} Order
 * @typedef {{name: string, blob: Blob, missing: string}} Made `missing` holds the characters that the font lacks
 */

/**
 * The answer is lines of JSON, each with the progress so far; the last names the file, whose bytes follow.
 * @param {Order} order
 * @param {AbortSignal} signal
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Made>}
 */
export async function make(order, signal, onProgress) {
  const body = JSON.stringify({ ...order, progress: true });
  const response = await fetch(`api/export?lang=${language}`, { method: "POST", body, signal });
  if (!response.ok || !response.body) throw new Error((await response.json()).error);
  const reader = response.body.getReader();
  let rest = new Uint8Array();
  for (;;) {
    const end = rest.indexOf(10);
    if (end < 0) {
      const { value } = await reader.read();
      if (!value) throw new Error(t("data.unreachable"));
      rest = new Uint8Array(await new Blob([rest, value]).arrayBuffer());
      continue;
    }
    const { progress, error, name, type, missing } = JSON.parse(new TextDecoder().decode(rest.subarray(0, end)));
    rest = rest.slice(end + 1);
    if (error) throw new Error(error);
    if (name) {
      const parts = [rest];
      for (let part = await reader.read(); part.value; part = await reader.read()) parts.push(part.value);
      return { name, missing, blob: new Blob(parts, { type }) };
    }
    onProgress?.(progress);
  }
}
