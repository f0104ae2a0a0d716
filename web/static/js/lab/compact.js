// Reads the socket's compact form (docs/compact.md), in which a message is its differences from the one before.

/**
 * @typedef {{width: number, palette: Uint8Array, pixels: Uint8Array}} Pixels
 * @typedef {Pixels | Uint8Array<ArrayBuffer>} Picture the second is a PNG file
 * @typedef {{text: Uint8Array, pictures: Picture[]}} Held
 */

const [begins, ends, kinds] = [1, 2, 3];
const firstView = 2;
const [dropAll, fromPrevious, copyBytes, moveCursor, newLead, endOfText] = [5, 6, 12, 13, 14, 15];
const [asFile, afterPrevious] = [0, 1];
const numerals = new TextEncoder().encode("0123456789.-e");
const isNumeral = Array.from({ length: 128 }, (_, code) => numerals.includes(code));
const [zero, nine, minus, comma] = new TextEncoder().encode("09-,");

class Reader {
  /** Counts nibbles. */
  at = 0;

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  nibble() {
    if (this.at >= 2 * this.bytes.length) throw new RangeError("a message from the server is cut short");
    return (this.bytes[this.at >> 1] >> (this.at++ & 1 ? 0 : 4)) & 15;
  }

  /** @returns {number} */
  number() {
    const nibble = this.nibble();
    return nibble < 8 ? nibble : nibble - 8 + 8 * this.number();
  }

  /** A number in whole bytes, of seven bits each. @returns {number} */
  varint() {
    const byte = 16 * this.nibble() + this.nibble();
    return byte < 128 ? byte : byte - 128 + 128 * this.varint();
  }

  raw() {
    const count = this.number();
    const start = (this.at + 1) >> 1;
    this.at = 2 * (start + count);
    return this.bytes.subarray(start, start + count);
  }
}

/** Undoes the order 0, -1, 1, -2, 2… @param {number} n */
const signed = (n) => (n % 2 ? -(n + 1) / 2 : n / 2);

/** @param {Reader} reader @param {Uint8Array} base */
function readText(reader, base) {
  /** @type {number[]} */
  const text = [];
  /** @param {ArrayLike<number>} source @param {number} from @param {number} to */
  const copy = (source, from, to) => {
    for (let i = from; i < to; i++) text.push(source[i]);
  };
  // The previous number runs from there to the end of the text.
  let [cursor, previous] = [0, 0];
  for (let operation = reader.nibble(); operation !== endOfText; operation = reader.nibble()) {
    if (operation === moveCursor) {
      cursor = reader.number();
      continue;
    }
    if (operation === copyBytes) {
      const from = cursor;
      cursor += reader.number();
      copy(base, from, cursor);
      previous = text.length;
      continue;
    }
    let start = cursor;
    while (start < base.length && (base[start] < zero || base[start] > nine) && base[start] !== minus) start++;
    let end = start;
    while (isNumeral[base[end]]) end++;
    if (operation === newLead) {
      const lead = reader.raw();
      copy(lead, 0, lead.length);
      previous = text.length;
    } else if (operation < fromPrevious) {
      previous = text.length + start - cursor;
      copy(base, cursor, operation < dropAll ? end - operation : start);
      cursor = end;
    } else {
      const [from, to, dropped] = [previous, text.length, operation - fromPrevious];
      previous = text.push(comma);
      if (dropped < dropAll) copy(text, from, to - dropped);
      if (start === cursor + 1 && base[cursor] === comma) cursor = end;
    }
    for (let n = reader.nibble(); n < numerals.length; n = reader.nibble()) text.push(numerals[n]);
  }
  return new Uint8Array(text);
}

/** @param {Reader} reader @param {Uint8Array} expected @param {Uint8Array} pixels */
function readChanges(reader, expected, pixels) {
  for (let i = 0; ; i++) {
    const n = reader.number();
    for (const end = i + Math.floor(n / 3); i < end; i++) pixels[i] = expected[i];
    if (i >= pixels.length) return;
    pixels[i] = expected[i] + (n % 3 === 2 ? signed(reader.number()) : 1 - 2 * (n % 3));
  }
}

/** @param {Reader} reader @param {Pixels} before @returns {Picture} */
function readPicture(reader, before) {
  const form = reader.nibble();
  if (form === asFile) return reader.raw();
  if (form === afterPrevious) {
    const pixels = new Uint8Array(before.pixels.length);
    readChanges(reader, before.pixels, pixels);
    return { ...before, pixels };
  }
  const [width, pixels, palette] = [reader.number(), new Uint8Array(reader.number()), reader.raw()];
  pixels[0] = reader.number();
  readChanges(reader, pixels, pixels.subarray(1));
  return { width, palette, pixels };
}

/** Reads one connection's binary messages, every one of them and in order. */
export class Decoder {
  /** @type {Map<number, Held>} */
  #channels = new Map();

  /**
   * @param {ArrayBuffer} bytes
   * @returns {{frame?: import("./patch.js").FramePatch, header?: Go.live.ViewHeader, pictures: Picture[]}}
   */
  read(bytes) {
    const reader = new Reader(new Uint8Array(bytes));
    const first = reader.varint();
    const [channel, kind] = [Math.floor(first / kinds), first % kinds];
    if (kind === begins || kind === ends) this.#channels.delete(channel);
    if (kind === ends) return { pictures: [] };
    const [id, rev, seq, epoch] = Array.from({ length: channel < firstView ? 0 : 4 }, () => signed(reader.varint()));
    const base = this.#channels.get(channel);
    const text = readText(reader, base?.text ?? new Uint8Array());
    const pictures = Array.from({ length: reader.number() }, (_, i) =>
      readPicture(reader, /** @type {Pixels} */ (base?.pictures[i])),
    );
    this.#channels.set(channel, { text, pictures });
    const members = JSON.parse(new TextDecoder().decode(text));
    return channel < firstView
      ? { frame: members, pictures }
      : { header: { id, rev, seq, epoch, ...members }, pictures };
  }
}
