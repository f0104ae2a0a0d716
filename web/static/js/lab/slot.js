import { partsOf } from "../areas/index.js";
import { html } from "../preact.js";
import { Lazy } from "../ui/lazy.js";
import { useLab } from "./hooks.js";

/**
 * Whatever the areas add at one place in the lab. Other properties go to each part.
 * @param {{name: import("../areas/index.js").SlotName} & Record<string, any>} props
 */
export function Slot({ name, ...props }) {
  const lab = useLab();
  return partsOf(name, lab).map(
    (part) => html`<${Lazy} key=${part.name} part=${part} retry=${lab.plan} ...${props} />`,
  );
}
