import { html, t } from "../../kit.js";
import { useVerdicts } from "../../lab/verdict.js";

/**
 * Flags, in the network diagram, the units that make a region flat.
 * @param {{run: number, places: (layer: number, unit: number) => {x: number, y: number, width: number} | null}} props
 */
export default function UnitMarks({ run, places }) {
  return useVerdicts()[run]?.marks?.map(({ layer, unit, state }) => {
    const place = places(layer, unit);
    return (
      place &&
      html`<span class="unit-flag" data-state=${state} style=${{ left: `${place.x + place.width}px`, top: `${place.y}px` }}
        title=${t(`diagnosis.unit.${state}.about`)}>${t(`diagnosis.unit.${state}`)}</span>`
    );
  });
}
