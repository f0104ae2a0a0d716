// Lists the lines of text and the controls on a page, and says how much of each can be seen.

/**
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 * @typedef {{element: Element, box: Box, text: string, control?: boolean, node?: Text, drawn?: object, corners?: DOMPoint[]}} Piece
 */

const controlSelector = "a[href], button, input, select, textarea, summary, [role=button], [role=slider], [role=tab]";
/** Text that is not for the eye, or that another rule measures. A rule's text lies under its box, to colour it. */
const unreadSelector = ".visually-hidden, .katex-mathml, .rule-text, select, textarea, .tooltip, title";
const axes = [
  { from: "left", to: "right", overflow: "overflowX", scrolled: "scrollLeft" },
  { from: "top", to: "bottom", overflow: "overflowY", scrolled: "scrollTop" },
];

/** Rounding, and the sides of letters, which are not ink. */
const slack = 1.5;

/** Styles and boxes, for one look at the page. */
let measures = new Map();

function measure(element) {
  if (!measures.has(element)) {
    const { position, overflowX, overflowY, display, fontSize, backgroundColor, borderTopWidth, clipPath } =
      getComputedStyle(element);
    const boxed = element.matches("svg") || (display !== "inline" && display !== "contents");
    measures.set(element, {
      position,
      unseen: clipPath === "inset(50%)",
      overflowX: boxed ? overflowX : "visible",
      overflowY: boxed ? overflowY : "visible",
      em: Number.parseFloat(fontSize),
      framed: boxed && (backgroundColor !== "rgba(0, 0, 0, 0)" || borderTopWidth !== "0px"),
      box: element.getBoundingClientRect(),
    });
  }
  return measures.get(element);
}

const copyOf = ({ left, top, right, bottom }) => ({ left, top, right, bottom });
const sticksOut = (box, frame, { from, to }) => box[from] < frame[from] - slack || box[to] > frame[to] + slack;
const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });

/** @returns {Piece[]} */
function linesIn(root) {
  const [walker, range, pieces] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range(), []];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const [element, text] = [node.parentElement, node.data.replaceAll("\u200b", "").trim()];
    if (!text || element.closest(unreadSelector) || !isShown(element) || measure(element).unseen) continue;
    range.setStart(node, node.data.search(/\S/));
    range.setEnd(node, node.data.trimEnd().length);
    for (const { left, right, top, height, width } of range.getClientRects()) {
      // A line's box is higher than its letters, and much higher than a sign in a formula.
      const [middle, half] = [top + height / 2, measure(element).em * (element.closest(".katex") ? 0.2 : 0.4)];
      if (width > 0) pieces.push({ element, node, text, box: { left, right, top: middle - half, bottom: middle + half } });
    }
  }
  return pieces;
}

/** @returns {Piece[]} */
function drawnTextsIn(root) {
  return [...root.querySelectorAll("canvas")].filter(isShown).flatMap((element) => {
    const frame = measure(element).box;
    const toPage = ({ x, y }) =>
      new DOMPoint(frame.left + (x * frame.width) / element.width, frame.top + (y * frame.height) / element.height);
    return (canvasTexts.get(element) ?? []).flatMap(({ text, squeeze, clip, corners: own }) => {
      const corners = own.map(toPage);
      const box = new DOMQuad(...corners).getBounds();
      const [near, far] = clip ? [clip, { x: clip.right, y: clip.bottom }].map(toPage) : [];
      const room = clip ? { left: near.x, top: near.y, right: far.x, bottom: far.y } : frame;
      // What lies wholly outside, as after a zoom, is meant to.
      return meet(box, room, 0) ? { element, text, box, corners, drawn: { squeeze, room } } : [];
    });
  });
}

/** @returns {Piece[]} */
function controlsIn(root) {
  return [...root.querySelectorAll(controlSelector)]
    .filter((element) => isShown(element) && !element.closest(".visually-hidden, [inert]"))
    .flatMap((element) => {
      const text = element.ariaLabel ?? element.textContent.trim();
      const boxes = [...element.getClientRects()].filter(({ width, height }) => width > 0 && height > 0);
      return boxes.map((box) => ({ element, text, box, control: true }));
    });
}

/** The elements whose overflow applies to a piece, from the inside out. */
function* boxesAround({ element, node }) {
  let position = node ? "static" : measure(element).position;
  for (let at = node ? element : element.parentElement; at !== document.body; at = at.parentElement) {
    if (position === "fixed") return;
    if (position === "absolute" && measure(at).position === "static") continue;
    yield at;
    position = measure(at).position;
  }
}

/**
 * Adds to a piece: `cutBy`, what hides some of it for good; `outOf`, a frame that it runs out of; `seen`, the part
 * in sight as the page is scrolled now; `layer`, what it scrolls with; and `sticky`, whether the page passes under it.
 */
function locate(piece) {
  const [reach, seen] = [copyOf(piece.box), copyOf(piece.box)];
  for (const around of boxesAround(piece)) {
    const { box, framed, position, ...style } = measure(around);
    for (const axis of axes) {
      const { from, to } = axis;
      const overflow = style[axis.overflow];
      if (overflow === "visible") {
        if (framed && !around.closest(".katex") && sticksOut(reach, box, axis)) piece.outOf ??= around;
        continue;
      }
      const scrolls = overflow === "auto" || overflow === "scroll";
      if (scrolls) piece.layer ??= around;
      const lost = scrolls ? reach[from] + around[axis.scrolled] < box[from] - slack : sticksOut(reach, box, axis);
      if (lost) piece.cutBy ??= around;
      for (const side of [from, to]) {
        for (const part of [reach, seen]) part[side] = Math.min(box[to], Math.max(box[from], part[side]));
      }
    }
    if (position === "sticky") piece.sticky = true;
    if (position === "sticky" || position === "fixed") piece.layer ??= around;
  }
  const page = document.documentElement;
  if (sticksOut(reach, { left: -scrollX, right: page.clientWidth - scrollX }, axes[0])) piece.cutBy ??= page;
  return Object.assign(piece, { seen });
}

/** Whether two boxes share more than `depth` each way. */
function meet(a, b, depth) {
  return axes.every(({ from, to }) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > depth);
}

/** Whether no side of either piece parts them, which matters for slanted text. */
function outlinesMeet(...pieces) {
  const outlines = pieces.map(({ corners, box: { left, top, right, bottom } }) => {
    return corners ?? [left, right, right, left].map((x, i) => ({ x, y: i < 2 ? top : bottom }));
  });
  return outlines.every((outline) =>
    [1, 3].every((corner) => {
      const [dx, dy] = [outline[corner].x - outline[0].x, outline[corner].y - outline[0].y];
      const [a, b] = outlines.map((points) => points.map(({ x, y }) => (x * dx + y * dy) / Math.hypot(dx, dy)));
      return Math.min(Math.max(...a), Math.max(...b)) - Math.max(Math.min(...a), Math.min(...b)) > slack;
    }),
  );
}
