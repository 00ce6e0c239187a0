import { expect, test } from "vitest";
import { finish } from "./drafting/finish.js";
import { rectangle } from "./generators/square.js";
import { tri } from "./generators/tri.js";
import { Topology } from "./topology/index.js";
import { buildTrack, OFF_TRACK, surakartaTracks, TRACK_END, type Track } from "./tracks.js";

const board = new Topology(finish(rectangle("Cell", 2, 4), "Cell"), "Cell");
const sitesOf = (track: Track) => track.elements.map((element) => element.site);

test("a route may start in a hand, run to the rim or for some steps, and end off the board", () => {
  const track = buildTrack(board, { name: "Race", route: "8,0,E,N1,W2,End", owner: 2 });
  expect(sitesOf(track)).toEqual([8, 0, 1, 2, 3, 7, 6, 5, TRACK_END]);
  expect(track.elements[0]).toMatchObject({ previous: OFF_TRACK, next: 0, nextIndex: 1 });
  expect(track.elements[8]).toMatchObject({ previous: 5, next: OFF_TRACK, nextIndex: OFF_TRACK });
  expect(track).toMatchObject({ owner: 2, looped: false, hasInternalLoop: false });
});

test("a directed loop joins its ends, and only they look back", () => {
  const { elements } = buildTrack(board, { name: "Ring", route: [0, 1, 5, 4], loop: true, directed: true });
  expect(elements.map((element) => element.next)).toEqual([1, 5, 4, 0]);
  expect(elements.map((element) => element.previous)).toEqual([4, OFF_TRACK, OFF_TRACK, 5]);
});

test("a site repeated at once is a bump, and one repeated later an internal loop", () => {
  const bumpy = buildTrack(board, { name: "Bumpy", route: [0, 1, 1, 1, 2, 0] });
  expect(bumpy.elements.map((element) => element.bump)).toEqual([0, 2, 0, 0]);
  expect(bumpy.hasInternalLoop).toBe(false);
  expect(buildTrack(board, { name: "Knot", route: [0, 1, 2, 0] }).hasInternalLoop).toBe(true);
});

test.each([
  ["E,N", /starts with "E"/],
  ["0,Up", /unknown step "Up"/],
  ["0,,E", /unknown step ""/],
  ["8,E", /site 8, which is not on the board/],
])("the route %s is refused", (route, message) => {
  expect(() => buildTrack(board, { name: "Bad", route })).toThrow(message);
});

test("a square Surakarta board has each circuit in both senses, with a bump at each arc", () => {
  const topology = new Topology(finish(rectangle("Vertex", 4, 4), "Vertex"), "Vertex");
  const [forward, backward, ...others] = surakartaTracks(topology);
  expect(sitesOf(forward)).toEqual([4, 5, 6, 7, 2, 6, 10, 14, 11, 10, 9, 8, 13, 9, 5, 1]);
  expect(sitesOf(backward)).toEqual(sitesOf(forward).reverse());
  expect(forward.elements.filter((element) => element.bump).map((element) => element.site)).toEqual([7, 14, 8, 1]);
  expect(others).toEqual([]);
  expect(() => surakartaTracks(topology, { loops: 9 })).toThrow(/no room for 9 loops/);
});

test("a triangular circuit runs parallel to the three sides", () => {
  const topology = new Topology(finish(tri("Vertex", "Triangle", 4), "Vertex"), "Vertex");
  expect(sitesOf(surakartaTracks(topology)[0])).toEqual([4, 5, 6, 2, 5, 7, 8, 5, 1]);
});
