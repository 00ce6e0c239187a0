/** Labels and diagonals hang on the last digits of these boards' geometry, and saved matches on those. */
import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { finish } from "../drafting/finish.js";
import { Topology } from "../topology/index.js";
import { celtic } from "./celtic.js";
import { quadhex } from "./quadhex.js";
import { spiral } from "./spiral.js";

it.each([
  ["a spiral", spiral(5, 88, true), "Vertex", 88, "6526a6b5f4"],
  ["a quadhex", quadhex(4, false), "Cell", 96, "d551e77a79"],
  ["a quadhex in thirds", quadhex(4, true), "Cell", 100, "f0034d4d3b"],
  ["a knot's cells", celtic(3, 5), "Cell", 39, "9e383f9d0d"],
  ["a knot's crossings", celtic(3, 5), "Vertex", 42, "0d20956e9d"],
])("%s keeps its numbers, labels, phases and lines", (_, draft, type, count, fingerprint) => {
  const board = new Topology(finish(draft, type), type);
  const sites = Array.from({ length: board.count(type) }, (_, site) => [
    board.label(type, site),
    board.phase(type, site),
    ...["Orthogonal", "Diagonal"].map((way) => board.radials(type, site, way)),
  ]);
  expect(sites).toHaveLength(count);
  expect(createHash("sha1").update(JSON.stringify(sites)).digest("hex").slice(0, 10)).toBe(fingerprint);
});
