// What of the Help loads with the page: the ways to open it.
import { html, Lazy, Signal, useLayoutEffect, useSignal } from "../../kit.js";
import { actionOf } from "../../ui/keys.js";

const part = { load: () => import("./dialog.js"), style: "static/js/dialogs/help/style.css", allWords: true };

/** Where the Help was asked to open, or null while it is closed. */
const asked = new Signal(new URLSearchParams(location.search).get("help"));

/** @param {string} [place] such as "homework" or "homework/marking"; without it, where the reader left off */
export const openHelp = (place = "") => asked.set(place);

function close() {
  const address = new URL(location.href);
  if (address.searchParams.has("help")) {
    address.searchParams.delete("help");
    history.replaceState(history.state, "", address);
  }
  asked.set(null);
}

/** @param {KeyboardEvent} event */
function press(event) {
  const typing = /** @type {Element} */ (event.target).closest("textarea, input:not([type=range], [type=checkbox])");
  if (typing || !actionOf("page", event)) return;
  event.preventDefault();
  openHelp("keys");
}

export function Help() {
  const place = useSignal(asked);
  useLayoutEffect(() => addEventListener("keydown", press), []);
  return place !== null && html`<${Lazy} dialog part=${part} place=${place} asked=${asked.version} onClose=${close} />`;
}
