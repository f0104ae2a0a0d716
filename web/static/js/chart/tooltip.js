import { render } from "../base/preact.js";

const tip = Object.assign(document.createElement("div"), { className: "tooltip", hidden: true });

/**
 * Shows text (line breaks are kept) or markup beside the pointer; nothing hides it.
 * @param {MouseEvent} event
 * @param {import("../base/preact.js").Children} content
 */
export function showTooltip({ clientX, clientY, target }, content) {
  tip.hidden = !content;
  if (!content) return;
  const parent = /** @type {Element} */ (target).closest("dialog") ?? document.body;
  if (tip.parentNode !== parent) parent.append(tip);
  render(content, tip);
  const { offsetWidth: width, offsetHeight: height } = tip;
  tip.style.left = `${Math.max(4, clientX + width + 20 > innerWidth ? clientX - width - 12 : clientX + 14)}px`;
  tip.style.top = `${Math.max(4, clientY + height + 20 > innerHeight ? clientY - height - 12 : clientY + 14)}px`;
}

export function hideTooltip() {
  tip.hidden = true;
}
