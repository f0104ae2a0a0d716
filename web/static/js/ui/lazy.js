import { loadStyle } from "../base/api.js";
import { h, html, useEffect, useErrorBoundary, useState } from "../base/preact.js";
import { t } from "../base/words.js";

/** @typedef {{load: () => Promise<{default: any}>, style?: string}} Loadable */

/** @type {WeakMap<Loadable["load"], any>} */
const loaded = new WeakMap();

/** Whether a module failed to arrive. Browsers remember that until the page is loaded again. */
export let partLost = false;

/**
 * Renders the default export of a module that is fetched when first needed, with its style sheet.
 * A fault in it stays inside it, and it is tried again when `retry` changes.
 * @param {{part: Loadable, retry?: unknown} & Record<string, any>} props
 */
export function Lazy({ part, retry, ...props }) {
  const [, setArrived] = useState({});
  const [lost, setLost] = useState(false);
  const [fault, reset] = useErrorBoundary((error) => console.error(error));
  useEffect(() => void (fault && reset()), [retry, part]);
  useEffect(() => {
    if (loaded.has(part.load)) return;
    setLost(false);
    Promise.all([part.load(), part.style && loadStyle(part.style)]).then(
      ([module]) => {
        loaded.set(part.load, module.default);
        setArrived({});
      },
      (error) => {
        console.error(error);
        partLost = true;
        setLost(true);
      },
    );
  }, [part.load]);
  if (fault || lost) return html`<p class="notice" role="alert">${t("page.part-failed")}</p>`;
  return loaded.has(part.load) ? h(loaded.get(part.load), props) : null;
}
