// Notes every text that a canvas draws, with its corners in the canvas's own pixels.

/** @type {WeakMap<HTMLCanvasElement, {text: string, corners: DOMPoint[], squeeze: number, clip?: DOMRect}[]>} */
const canvasTexts = new WeakMap();

/** What a context does not tell: its present path if that is one rectangle, and its clips, saved and in force. */
const canvasStates = new WeakMap();

function beforeDrawing(method, note) {
  const draw = CanvasRenderingContext2D.prototype[method];
  CanvasRenderingContext2D.prototype[method] = function (...args) {
    if (!canvasStates.has(this)) canvasStates.set(this, { saved: [] });
    note(this, canvasStates.get(this), ...args);
    return draw.apply(this, args);
  };
}

function cornersOn(g, left, top, right, bottom) {
  const matrix = g.getTransform();
  return [left, right, right, left].map((x, i) => matrix.transformPoint({ x, y: i < 2 ? top : bottom }));
}

beforeDrawing("save", (_, state) => state.saved.push(state.clip));
beforeDrawing("restore", (_, state) => Object.assign(state, { clip: state.saved.pop() }));
beforeDrawing("beginPath", (_, state) => Object.assign(state, { path: undefined }));
beforeDrawing("rect", (g, state, x, y, width, height) => {
  state.path = new DOMQuad(...cornersOn(g, x, y, x + width, y + height)).getBounds();
});
beforeDrawing("clip", (_, state, path) => path || Object.assign(state, { clip: state.path ?? state.clip }));
beforeDrawing("clearRect", (g, _, x, y) => x === 0 && y === 0 && canvasTexts.set(g.canvas, []));
beforeDrawing("fillText", (g, { clip }, text, x, y, most = Infinity) => {
  if (!`${text}`.trim()) return;
  const ink = g.measureText(text);
  const squeeze = Math.min(1, most / ink.width);
  const [left, right] = [x - ink.actualBoundingBoxLeft * squeeze, x + ink.actualBoundingBoxRight * squeeze];
  const corners = cornersOn(g, left, y - ink.actualBoundingBoxAscent, right, y + ink.actualBoundingBoxDescent);
  canvasTexts.get(g.canvas)?.push({ text: `${text}`, corners, squeeze, clip });
});
