import { loadStyle } from "../base/api.js";
import { h, html, useEffect, useErrorBoundary, useLayoutEffect, useState } from "../base/preact.js";
import { loadWords, t } from "../base/words.js";
import { toast } from "./toast.js";

/** @typedef {{load: () => Promise<{default: any}>, style?: string, allWords?: boolean}} Loadable */

/** @type {WeakMap<Loadable["load"], any>} */
const loaded = new WeakMap();

/** Whether a module failed to arrive. Browsers remember that until the page is loaded again. */
export let partLost = false;

/** Fetches a part's module and style sheet. @param {Loadable} part @param {Loadable[]} [inside] these report their own faults */
export async function loadPart(part, inside = []) {
  const others = Promise.allSettled(inside.map((other) => loadPart(other)));
  const [module] = await Promise.all([
    part.load(),
    part.style && loadStyle(part.style),
    part.allWords && loadWords(),
    others,
  ]);
  loaded.set(part.load, module.default);
}

/**
 * Renders the default export of a module that is fetched when first needed, with its style sheet. It waits for
 * the parts `inside` it too, which would move its controls by coming later.
 * A fault in it stays inside it, and it is tried again when `retry` changes. A `dialog` has no place of its own for
 * a notice, so one that does not arrive is closed with a toast.
 * @param {{part: Loadable, inside?: Loadable[], retry?: unknown, dialog?: boolean, onClose?: () => void} & Record<string, unknown>} props
 */
export function Lazy({ part, inside = [], retry, dialog, ...props }) {
  const [, setArrived] = useState({});
  const [lost, setLost] = useState(false);
  const [fault, reset] = useErrorBoundary((error) => console.error(error));
  useEffect(() => void (fault && reset()), [retry, part]);
  useLayoutEffect(() => {
    if (loaded.has(part.load)) return;
    setLost(false);
    loadPart(part, inside).then(
      () => setArrived({}),
      (error) => {
        console.error(error);
        partLost = true;
        if (!dialog) return setLost(true);
        toast(t("request.part-lost"), "error");
        props.onClose?.();
      },
    );
  }, [part.load]);
  if (fault || lost)
    return html`<p class="notice" role="alert">${t(lost ? "request.part-lost" : "page.part-failed")}</p>`;
  return loaded.has(part.load) ? h(loaded.get(part.load), props) : null;
}
