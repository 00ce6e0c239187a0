/** Tracks: the way that they run, their loops, and their snakes and ladders. */
import type { Track } from "../../board/index.js";
import { paintOf } from "../art/art.js";
import type { Shape } from "../drawing.js";
import { bearing, boxAround, centreOf, cornersOf, shifted } from "../geometry.js";
import { upTo } from "../lists.js";
import { BLUE, darker, faded, IVORY, inkOn, mix, RED, WALNUT } from "../palette.js";
import { between, circle, distance, label, line, polar, polyline, round, type Spot, xy } from "../shapes.js";
import { onBoard } from "./markings.js";
import type { Berth, Plan } from "./plan.js";
import type { Surface } from "./surface.js";

function stepsOf({ theme }: Plan, { elements }: Track): (readonly [number, number])[] {
  const { use } = theme.equipment;
  return elements.flatMap(({ site, next }) =>
    onBoard(theme, use, [site, next]).length === 2 ? [[site, next] as const] : [],
  );
}

const chevron = (at: Spot, turns: number, size: number) =>
  polyline([polar(size, turns + 0.36, at), polar(size * 0.4, turns, at), polar(size, turns - 0.36, at)]);

/** Small arrows between neighbours on a track: in ink where all go one way, and otherwise in each side's colour. */
export function directions(plan: Plan, surface: Surface): Shape[] {
  const { theme } = plan;
  const { tracks, use } = theme.equipment;
  if (theme.style === "surakarta" || theme.style === "snakesandladders") return [];
  const users = new Map<string, { from: number; to: number; owners: Set<number> }>();
  for (const track of tracks)
    for (const [from, to] of stepsOf(plan, track)) {
      const step = users.get(`${from} ${to}`) ?? { from, to, owners: new Set() };
      users.set(`${from} ${to}`, step);
      step.owners.add(theme.isSide(track.owner) ? track.owner : 0);
    }
  const tip = (berth: Berth) => (berth.column ? shifted(berth.column.base, 0, berth.column.reach) : berth);
  const paths = new Map<number, string>();
  for (const { from, to, owners } of users.values()) {
    const [a, b] = [from, to].map((site) => tip(surface.berth(use, site)));
    const back = users.get(`${to} ${from}`)?.owners;
    if (distance(a, b) > 230 || distance(a, b) < 60) continue;
    if (surface.berth(use, from).column && Math.round(Math.min(a.x, b.x) / 100) % 3 !== 1) continue;
    const isContested = back !== undefined;
    const own = [...owners].filter((owner) => owner > 0 && !back?.has(owner));
    // Where several sides go each way, or one goes both, arrows would only confuse.
    if (isContested && (own.length !== 1 || back.size !== 1)) continue;
    const owner = isContested ? own[0] : 0;
    const turns = bearing(a, b);
    const at = polar(isContested ? 14 : 0, turns + 0.25, between(a, b, 0.5));
    paths.set(owner, (paths.get(owner) ?? "") + chevron(at, turns, theme.style === "mancala" ? 6 : 9));
  }
  return [...paths].flatMap(([owner, d]) => {
    const colour = owner > 0 ? theme.sideColour(owner) : mix(surface.ground, inkOn(surface.ground), 0.7);
    const halo = owner > 0 ? paintOf(colour).edge : surface.ground;
    return [line(d, halo, owner > 0 ? 6 : 8), line(d, colour, 3.2)];
  });
}

/** The arcs that take a circuit round the corners of a Surakarta board. */
export function loopsOf(plan: Plan): { shapes: Shape[]; reach: Spot[] } {
  const { theme, graph } = plan;
  const [shapes, reach]: [Shape[], Spot[]] = [[], []];
  if (theme.style !== "surakarta" || theme.equipment.use !== "Vertex") return { shapes, reach };
  const middle = centreOf(boxAround(graph.vertices.map((_, vertex) => plan.vertex(vertex))));
  const seen = new Set<string>();
  for (const track of theme.equipment.tracks) {
    const steps = stepsOf(plan, track);
    const key = [...new Set(steps.flat())].sort().join();
    if (seen.has(key)) continue;
    seen.add(key);
    const d = steps.map(([from, to]) => {
      const [a, b] = [plan.vertex(from), plan.vertex(to)];
      if (!track.elements.some(({ site, next, bump }) => site === from && next === to && bump > 0))
        return polyline([a, b]);
      const radius = distance(a, b) / (graph.basis === "Square" ? Math.SQRT2 : 1);
      const isLeft = Math.sin(2 * Math.PI * (bearing(a, middle) - bearing(a, b))) > 0;
      const rise = Math.sqrt(radius ** 2 - (distance(a, b) / 2) ** 2);
      reach.push(
        ...cornersOf(
          boxAround([polar(rise, bearing(a, b) + (isLeft ? -0.25 : 0.25), between(a, b, 0.5))], radius - 30),
        ),
      );
      return `M${xy(a)}A${round(radius)} ${round(radius)} 0 1 ${Number(isLeft)} ${xy(b)}`;
    });
    shapes.push(line(d.join(""), [BLUE, RED, "#3f8058"][(seen.size - 1) % 3], 6));
  }
  return { shapes, reach };
}

function ladder(foot: Spot, top: Spot): Shape[] {
  const across = bearing(foot, top) + 0.25;
  const rail = (side: number) => polyline([polar(side, across, foot), polar(side, across, top)]);
  const count = Math.max(2, Math.round(distance(foot, top) / 32));
  const rungs = upTo(count).map((i) =>
    polyline([-14, 14].map((side) => polar(side, across, between(foot, top, (i + 0.5) / count)))),
  );
  return [line(rungs.join(""), WALNUT, 5), line(rail(-14) + rail(14), darker(WALNUT, 0.2), 6)];
}

function snake(head: Spot, tail: Spot): Shape[] {
  const turns = bearing(head, tail);
  const bends = Math.max(2, Math.round(distance(head, tail) / 110));
  const wave = upTo(bends).map(
    (i) =>
      `Q${xy(polar(i % 2 ? 42 : -42, turns + 0.25, between(head, tail, (i + 0.5) / bends)))} ${xy(between(head, tail, (i + 1) / bends))}`,
  );
  const [d, green] = [`M${xy(head)}${wave.join("")}`, "#4f8560"];
  return [
    line(polyline([head, polar(-27, turns - 0.08, head)]), RED, 3),
    line(d, darker(green, 0.55), 16),
    circle(head, 16, { fill: darker(green, 0.4) }),
    line(d, green, 11),
    line(d, "#e9d9a0", 4, { "stroke-dasharray": "0.1 15" }),
    ...[0.33, -0.42].map((side) => circle(polar(9, turns + side, head), 3, { fill: IVORY })),
  ];
}

/** Numbers the squares along the first track, and joins those that the first map joins. */
export function snakesAndLadders(plan: Plan, surface: Surface): Shape[] {
  const { theme } = plan;
  const { use } = theme.equipment;
  if (theme.style !== "snakesandladders") return [];
  const route = theme.course;
  const at = (site: number) => surface.berth(use, site);
  const links = theme.firstMap;
  const drawn = (isUp: boolean) =>
    links
      .filter((ends) => ends.every((end) => route.includes(end)) && ends[0] !== ends[1])
      .filter(([from, to]) => route.indexOf(to) > route.indexOf(from) === isUp)
      .flatMap(([from, to]) => (isUp ? ladder : snake)(at(from), at(to)));
  return [...drawn(true), ...drawn(false)];
}

/** The number of each square of a course, in its corner. */
export function courseNumbers({ theme }: Plan, surface: Surface): Shape[] {
  const ink = faded(inkOn(surface.ground), 0.75);
  const cornerOf = (site: number) => shifted(surface.berth(theme.equipment.use, site), -27, -33);
  return theme.course.map((site, i) => label(cornerOf(site), String(i + 1), 21, ink));
}
