import { useEffect, useLab, useSignal } from "../../kit.js";
import { brush, editPoints, rowsOf } from "./brush.js";

/** Begins painting again when Back or a reload leads to a blank picture. */
export default function ResumePainting() {
  const lab = useLab();
  useSignal(brush);
  const idle = !rowsOf(lab);
  useEffect(() => void (idle && editPoints(lab)), [idle]);
  return null;
}
