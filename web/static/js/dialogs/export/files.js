// Asks the server for files; docs/figures.md describes the route.
import { language, t } from "../../kit.js";

/**
 * The answer is lines of JSON, each with the progress so far; the last says where the file waits.
 * @param {Go.api.ExportRequest} order
 * @param {AbortSignal} signal
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Go.api.Download>}
 */
export async function make(order, signal, onProgress) {
  const body = JSON.stringify({ ...order, progress: true });
  const response = await fetch(`api/export?hold&lang=${language}`, { method: "POST", body, signal });
  if (!response.ok || !response.body) throw new Error(/** @type {Go.api.Refusal} */ (await response.json()).error);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    for (const text of lines) {
      /** @type {Go.api.Refusal | Go.api.Download | Go.api.Progress} */
      const line = JSON.parse(text);
      if ("error" in line) throw new Error(line.error);
      if ("address" in line) return line;
      onProgress?.(line.progress);
    }
  }
  throw new Error(t("data.unreachable"));
}
