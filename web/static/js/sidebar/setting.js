import { Field, html, NumberBox, Select } from "../kit.js";

/** A named row with a list, where there are `options`, or else a number box. @param {{label: string} & Record<string, unknown>} props */
export const Setting = (props) =>
  html`<${Field} label=${props.label}><${props.options ? Select : NumberBox} ...${props} /><//>`;
