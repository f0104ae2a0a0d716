import { textSize } from "../base/look.js";
import { html } from "../base/preact.js";
import { textWidth } from "../chart/text.js";
import { Segmented, Select } from "../ui/choice.js";

/**
 * A panel's tabs: a row of buttons, or a list where they would not fit the panel's `head`.
 * @param {import("../ui/choice.js").ChoiceProps<string> & {head: ReturnType<typeof import("../ui/size.js").useSize>}} props
 */
export function Tabs({ head, ...props }) {
  // On a phone they stand closer, and reach under the panel's buttons.
  const [room, padding] = innerWidth > 760 ? [head.width, 1.55] : [head.ref.current?.offsetWidth, 0.95];
  const needed = props.options.reduce((sum, { label }) => sum + 1.1 * textWidth(label) + padding * textSize(), 2);
  return html`<${room && needed > room ? Select : Segmented} name="tabs" ...${props} />`;
}
