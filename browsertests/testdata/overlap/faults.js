// Finds what is covered or cut on the page as it stands.

/** @typedef {{kind: string, piece: Piece, other?: Element, otherText?: string}} Fault */

/** An element as a person would look for it in the source. */
function describe(element) {
  const short = (e) => {
    const name = e.dataset.panel ?? e.getAttribute("name") ?? e.dataset.name;
    return `${e.classList[0] ? `.${e.classList[0]}` : e.localName}${name ? `[${name.replace(/\d+/g, "#")}]` : ""}`;
  };
  const named = element.closest(".katex") ?? element.closest("[class]:not([class='']), [name], canvas") ?? element;
  const part = named.parentElement?.closest(".panel, .card, .menu, .sidebar, .header, .lesson-text, dialog");
  return part ? `${part.matches("dialog") ? `dialog.${[...part.classList].at(-1)}` : short(part)} ${short(named)}` : short(named);
}

function textWidth(element, text) {
  const g = new OffscreenCanvas(1, 1).getContext("2d");
  const { fontStyle, fontWeight, fontSize, fontFamily } = getComputedStyle(element);
  g.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
  return g.measureText(text).width;
}

/** The text in a list or a box, where that is wider than its room. Free text that is typed scrolls, as it should. */
function textCutInside(element) {
  if (!element.matches("select, input:is([type=text], [type=search], :not([type]))")) return "";
  const { paddingLeft, paddingRight, appearance } = getComputedStyle(element);
  const isList = element.matches("select");
  const arrow = isList && appearance !== "none" ? 16 : 0;
  const room = element.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - arrow;
  const typed = element.matches(".number") ? element.value : "";
  const text = isList ? (element.selectedOptions[0]?.text ?? "") : element.value ? typed : element.placeholder;
  return textWidth(element, text) > room + slack ? text : "";
}

/** As much of a line as comes before the right side of what cuts it. */
function textLeft({ element, text, seen }) {
  let kept = text;
  while (kept && textWidth(element, `${kept}…`) > seen.right - seen.left) kept = kept.slice(0, -1);
  return kept;
}

/** What a pointer on a piece is told. */
async function tooltipOf({ element, drawn, box }) {
  if (!drawn) return element.closest("[title]")?.title ?? "";
  const at = { clientX: (box.left + box.right) / 2, clientY: (box.top + box.bottom) / 2, bubbles: true };
  element.dispatchEvent(new PointerEvent("pointermove", at));
  await new Promise(requestAnimationFrame);
  const text = document.querySelector(".tooltip")?.textContent ?? "";
  for (const target of [element, element.parentElement]) target.dispatchEvent(new PointerEvent("pointerleave"));
  return text;
}

/** A user's own name may be shortened, while it differs from the others and is whole in a tooltip. */
async function shorteningFault(piece, shown, ownNames) {
  const [head] = shown.split("…");
  const pattern = new RegExp(`^${shown.replace(/[^…\p{L}\d]/gu, ".").replaceAll("…", ".*")}$`, "u");
  const isMeant = (name) => (piece.drawn ? pattern.test(name) : piece.text.includes(name));
  const meant = ownNames.filter(isMeant);
  if (meant.length === 0) return "is cut";
  const alike = piece.drawn ? meant : ownNames.filter((name) => piece.text.replace(meant[0], name).startsWith(head));
  if (alike.length > 1) return "is shortened to the same as another name";
  return (await tooltipOf(piece)).includes(meant[0]) ? "" : "is shortened, and not whole in a tooltip";
}

/** @returns {Promise<Fault[]>} */
async function cuts(pieces, ownNames) {
  const faults = [];
  for (const piece of pieces) {
    const { element, text, box, drawn, cutBy, outOf } = piece;
    // The words of a control with no frame are looked at by themselves, and the rest is a margin for fingers.
    if (piece.control && !measure(element).framed && element.matches("a, button") && element.textContent.trim()) continue;
    const add = (kind, other) => kind && faults.push({ kind, piece, other });
    if (cutBy === document.documentElement) add("is off the page's side");
    else if (cutBy) add(await shorteningFault(piece, `${textLeft(piece)}…`, piece.node ? ownNames : []), cutBy);
    else if (outOf) add("runs out of", outOf);
    if (drawn?.squeeze < 0.75) add("is squeezed");
    if (drawn && axes.some((axis) => sticksOut(box, drawn.room, axis))) add("is cut at the picture's edge");
    if (drawn && text.includes("…")) add(await shorteningFault(piece, text, ownNames));
    const inside = piece.control && textCutInside(element);
    if (inside) {
      piece.text = inside;
      add(await shorteningFault(piece, `${textLeft(piece)}…`, ownNames));
    }
  }
  return faults;
}

/** Whether a piece is a part of another: of its control, its text or its formula. */
function holds({ node, control, element }, part) {
  return (node && node === part.node) || (control ? element : element.closest(".katex"))?.contains(part.element);
}

/** A control with no frame may reach over text with the margin that it has for fingers. Its own words and icon may not. */
function reachesOverText({ control, element }, other) {
  if (!control || other.control || measure(element).framed) return false;
  const icon = element.querySelector("svg");
  return icon ? !meet(measure(icon).box, other.box, slack) : element.textContent.trim() || element.matches(".surface-start");
}

/** A message must lie over something for its few seconds, but not over a button that asks to be pressed. */
const mayCover = (upper, lower) => upper.closest(".toast") && !lower.closest(".toast, .button");

/** @returns {Fault[]} */
function overlaps(pieces) {
  const isExcused = (a, b) => holds(a, b) || reachesOverText(a, b) || mayCover(a.element, b.element);
  const faults = [];
  pieces.forEach((a, i) => {
    for (const b of pieces.slice(0, i)) {
      const together = a.layer === b.layer && !a.cutBy && !b.cutBy;
      const met = together ? meet(a.box, b.box, slack) : !a.sticky && !b.sticky && meet(a.seen, b.seen, slack);
      if (met && !isExcused(a, b) && !isExcused(b, a) && outlinesMeet(a, b))
        faults.push({ kind: "overlaps", piece: a, other: b.element, otherText: b.text });
    }
  });
  return faults;
}

/** The controls whose centre a click would miss, wherever they are scrolled to. @returns {Fault[]} */
function misses(controls) {
  function cover(element) {
    const { left, top, width, height } = element.getClientRects()[0];
    const hit = document.elementFromPoint(left + width / 2, top + height / 2) ?? document.documentElement;
    return element.contains(hit) || hit.closest("label")?.control === element || mayCover(hit, element) ? null : hit;
  }
  const scrolled = [...document.querySelectorAll("*")]
    .filter((e) => e.scrollHeight > e.clientHeight || e.scrollWidth > e.clientWidth)
    .map((e) => [e, e.scrollLeft, e.scrollTop]);
  const faults = controls.flatMap((piece) => {
    let other = !piece.element.disabled && cover(piece.element);
    for (const block of ["center", "start", "end"]) {
      if (!other) return [];
      piece.element.scrollIntoView({ block, inline: block, behavior: "instant" });
      other = cover(piece.element);
    }
    return other ? { kind: "is out of a click's reach, under", piece, other } : [];
  });
  for (const [element, left, top] of scrolled) element.scrollTo({ left, top, behavior: "instant" });
  return faults;
}

/** Charts that have axes, and too little room for the numbers on them. @returns {Promise<Fault[]>} */
async function crampedCharts(root) {
  const { plotsOn } = await pageModule("chart/canvas.js");
  return [...root.querySelectorAll("canvas")].filter(isShown).flatMap((element) => {
    const { box, em } = measure(element);
    const isCramped = ({ plot }) => plot.x && Math.min(plot.right - plot.left, plot.bottom - plot.top) < 2 * em;
    const cramped = box.height < 1 || plotsOn.get(element)?.some(isCramped);
    return cramped ? { kind: "has no room for its picture", piece: { element, box, text: element.ariaLabel ?? "" } } : [];
  });
}

/** On a phone the page scrolls, so a panel that also does seems to end where it is cut. @returns {Fault[]} */
function panelsCutShort(pieces) {
  if (innerWidth > 760) return [];
  const scrolls = (layer) => layer?.closest(".panel") && layer.scrollHeight > layer.clientHeight + 2 * slack;
  // The earlier steps of a calculation scroll away on purpose.
  const isMeant = (layer) => layer.closest(".menu, .walkthrough-board ol");
  const layers = [...new Set(pieces.map(({ layer }) => layer))].filter((layer) => scrolls(layer) && !isMeant(layer));
  return layers.map((element) => ({ kind: "hides its foot", piece: { element, box: measure(element).box, text: "" } }));
}

/**
 * The faults of the menu or the dialog that is open, or else of the page. Those of one `cause` need one mending.
 * @param {string[]} ownNames the names on the page that the user gave
 */
async function findFaults(ownNames) {
  measures = new Map();
  const root = document.querySelector(".menu") ?? [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
  const controls = controlsIn(root);
  const pieces = [...linesIn(root), ...drawnTextsIn(root), ...controls].map(locate);
  const faults = [...overlaps(pieces), ...panelsCutShort(pieces), ...misses(controls)];
  faults.push(...(await crampedCharts(root)), ...(await cuts(pieces, ownNames)));
  const quoted = (text) => (text ? ` “${text.slice(0, 50)}”` : "");
  return faults.map(({ kind, piece, other, otherText }) => {
    const [what, by] = [describe(piece.element), other ? ` ${describe(other)}` : ""];
    return {
      cause: `${what} ${kind}${by} ${piece.drawn ? piece.text.replace(/[^\p{L}]/gu, "").slice(0, 3) : ""}`,
      text: `${what}${quoted(piece.text)} ${kind}${by}${quoted(otherText)}`,
      box: copyOf(piece.box),
    };
  });
}

/** Rings some boxes for a screenshot and brings the first into view, in place of those ringed before. */
function markFaults(boxes) {
  for (const mark of document.querySelectorAll(".fault-mark")) mark.remove();
  const marks = boxes.map(({ left, top, right, bottom }) => {
    const mark = Object.assign(document.createElement("div"), { className: "fault-mark", popover: "manual" });
    mark.style.cssText = `position: absolute; inset: ${top + scrollY}px auto auto ${left + scrollX}px; margin: 0; padding: 0;
      width: ${right - left}px; height: ${bottom - top}px; border: 0; outline: 1px solid red; background: none`;
    document.body.append(mark);
    mark.showPopover();
    return mark;
  });
  if (marks[0]) scrollBy(0, boxes[0].top - innerHeight / 3);
  else scrollTo(0, 0);
}
