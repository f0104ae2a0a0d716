import { look, useLayoutEffect, useSignal } from "../../kit.js";

const smallest = 0.72;

/**
 * In Present mode, shrinks the type until the step's text fits, since a clicker cannot scroll.
 * @param {{current: HTMLElement | null}} box
 */
export function useFittedText(box) {
  const { presenting } = useSignal(look);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element || !presenting) return;
    let frame = 0;
    const fit = () => {
      for (let scale = 1; scale >= smallest; scale -= 0.04) {
        element.style.setProperty("--fit", `${scale}`);
        if (element.scrollHeight <= element.clientHeight) break;
      }
    };
    const observer = new ResizeObserver(() => (frame = requestAnimationFrame(fit)));
    for (const part of [element, ...element.children]) observer.observe(part);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
      element.style.removeProperty("--fit");
    };
  }, [presenting]);
}
