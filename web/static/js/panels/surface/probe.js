import { formatNumber, hideTooltip, showTooltip, t, useLayoutEffect, useRef, useState, useView } from "../../kit.js";
import { roundWithin } from "./window.js";

/** The way for a picture to tell its Probe where the pointer is, without rendering again itself. */
export const usePointed = () =>
  useRef((/** @type {PointerEvent | null} */ _event, /** @type {number[] | null} */ _at) => {});

/**
 * The tooltip, whose numbers the server computes for the very point.
 * @param {{grid: import("./grid.js").Grid, window: import("./grid.js").Window, plane?: Go.view.SurfacePlaneOptions,
 *   hover?: (x: number, y: number) => string | undefined, pointed: ReturnType<typeof usePointed>}} props
 */
export function Probe({ grid, window, plane, hover, pointed }) {
  const [spot, setSpot] = useState(/** @type {{event: PointerEvent, at: number[]} | null} */ (null));
  const [asked, ask] = useState(/** @type {number[] | null} */ (null));
  pointed.current = (event, at) =>
    setSpot(
      event && at && { event, at: [roundWithin(at[0], window.x, 3), grid.curve ? 0 : roundWithin(at[1], window.y, 3)] },
    );
  const { data, options } = useView(spot && asked && "surface-point", { at: asked, plane });
  const answered = `${options?.at}` === `${asked}`;
  // One question at a time, however fast the pointer moves.
  useLayoutEffect(() => {
    if (!spot || !asked || (answered && `${asked}` !== `${spot.at}`)) ask(spot?.at ?? null);
  });
  useLayoutEffect(() => {
    const at = options?.at;
    if (!spot || !data || !at) return;
    const lines = grid.names.map((name, axis) => `${t(name)}: ${at[axis]}`);
    lines.push(
      `${t(grid.quantity)}: ${formatNumber(data.height, 4)}`,
      `${t("surface.slope")}: ${formatNumber(data.steepness)}`,
    );
    showTooltip(spot.event, [...lines, hover?.(at[0], at[1]) ?? ""].join("\n").trim());
    return hideTooltip;
  }, [spot, data]);
  return null;
}
