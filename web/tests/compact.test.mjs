import assert from "node:assert/strict";
import { test } from "node:test";
import { Decoder } from "../static/js/lab/compact.js";
import { sharedCases } from "./cases.mjs";

const bytesOf = (text) => Uint8Array.from(Buffer.from(text, "base64"));

test("a stream that the server wrote reads back to its texts and pixels", () => {
  const decoder = new Decoder();
  for (const { sent, text, head, pixels = [] } of sharedCases("compact")) {
    const { frame, header, pictures } = decoder.read(bytesOf(sent).buffer);
    const [id, rev, seq, epoch] = head ?? [];
    assert.deepEqual(frame, text && !head ? JSON.parse(text) : undefined);
    assert.deepEqual(header, head && { id, rev, seq, epoch, ...JSON.parse(text) });
    assert.deepEqual(
      pictures.map((picture) => picture.pixels ?? picture),
      pixels.map(bytesOf),
    );
  }
});

test("a message that is cut short is an error, and no endless loop", () => {
  const [{ sent }] = sharedCases("compact");
  assert.throws(() => new Decoder().read(bytesOf(sent).slice(0, 40).buffer), RangeError);
});
