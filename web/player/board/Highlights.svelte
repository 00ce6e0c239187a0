<!-- Boards look the same in both themes, so these colours are fixed. Marks have a pale edge for dark ground. -->
<script lang="ts">
import type { Place } from "../../../src/render/index.js";
import { arrow, distance, ring } from "../../../src/render/index.js";
import type { Frame, Step } from "../../../src/session/index.js";
import { sitesOf } from "../gestures.js";

interface Props {
  layer: "under" | "over";
  frame: Frame;
  places: ReadonlyMap<string, Place>;
  sources: ReadonlySet<string>;
  targets: ReadonlySet<string>;
  selected: string | undefined;
  hint: Step | undefined;
}

const { layer, frame, places, sources, targets, selected, hint }: Props = $props();

const MOST_RECALLED = 4;

const placed = (sites: Iterable<string>) => [...sites].flatMap((site) => places.get(site) ?? []);
const outline = (list: readonly Place[]) => list.map((place) => place.outline).join("");

/** A piece on a point covers the point's outline, so there the mark is a halo around the piece. */
function beneath(list: readonly Place[]): string {
  const lowest = new Map(frame.drawing.pieces.toReversed().map((figure) => [figure.site, figure]));
  const isCovered = (place: Place) => {
    const figure = lowest.get(place.site.label);
    return place.site.type === "Vertex" && figure !== undefined && distance(figure, place) < 0.1 * place.size;
  };
  return list.map((place) => (isCovered(place) ? ring(place, 0.52 * place.size) : place.outline)).join("");
}

/** The last turn, which may have had several moves. */
const recent = $derived.by(() => {
  const lines = frame.lines.filter(({ ply }) => ply <= frame.ply).slice(-MOST_RECALLED);
  const start = lines.findLastIndex(({ side }) => side !== lines.at(-1)?.side) + 1;
  return placed(new Set(lines.slice(frame.seats.length > 1 ? start : -1).flatMap(sitesOf)));
});
const filled = $derived(new Set(frame.drawing.pieces.map(({ site }) => site)));
const dots = $derived(
  placed(targets)
    .filter(({ site }) => !filled.has(site.label))
    .map((place) => ring(place, place.size * (selected === undefined && targets.size > 24 ? 0.07 : 0.15)))
    .join(""),
);
const rings = $derived(outline(placed(targets).filter(({ site }) => filled.has(site.label))));
const line = $derived(frame.lines.find(({ ply }) => ply === frame.ply));
const winning = $derived(placed(line?.ending?.sites ?? []));
/** Where the board has no coordinates, the sites that the words speak of are tagged with their names. */
const named = $derived.by(() => {
  if (frame.drawing.board.showsNames) return [];
  const words = [line?.words, ...(line?.deeds ?? []), hint?.words, frame.prompt].join(" ").split(/[\s,.]+/);
  return [...places.values()].filter(({ name, area }) => area === "board" && words.includes(name));
});
const hinted = $derived(hint ? placed(sitesOf(hint)) : []);
</script>

{#if layer === "under"}
  <path class="recent" d={beneath(recent)} />
  {#if selected === undefined}
    <path class="movable" d={beneath(placed(sources))} />
  {:else}
    <path class="selected" d={beneath(placed([selected]))} />
  {/if}
{:else}
  <path class="dot" d={dots} />
  <path class="halo" d={rings} />
  <path class="ring" d={rings} />
  {const rims = $derived(winning.map((place) => ring(place, 0.47 * place.size)).join(""))}
  <path class="halo" d={rims} />
  <path class="winning" d={rims} />
  {#each named as { name, x, y, size }}
    <text {x} y={y - 0.36 * size} font-size={Math.max(0.26 * size, frame.drawing.board.viewBox[2] / 36)}>{name}</text>
  {/each}
  {#if hinted.length === 2}
    <path class="hint" d={String(arrow(hinted[0], hinted[1], 0.16 * hinted[1].size, {}).attrs.d)} />
  {:else if hinted.length === 1}
    <path class="hint spot" d={hinted[0].outline} />
  {/if}
{/if}

<style>
path {
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}

.recent {
  fill: rgb(255 200 30 / 55%);
}

.movable {
  fill: rgb(30 140 120 / 20%);
  stroke: rgb(15 110 95 / 55%);
  stroke-width: 1px;
}

.selected {
  fill: rgb(30 150 125 / 50%);
  stroke: #0f6e5f;
  stroke-width: 2.5px;
}

.dot {
  fill: rgb(15 110 95 / 85%);
  stroke: rgb(255 255 255 / 70%);
  stroke-width: 1px;
}

.halo {
  fill: none;
  stroke: rgb(255 255 255 / 60%);
  stroke-width: 4.5px;
}

.ring {
  fill: none;
  stroke: #0f6e5f;
  stroke-width: 2.5px;
}

.winning {
  fill: none;
  stroke: #d9480f;
  stroke-width: 3px;
}

text {
  fill: #1d1a16;
  stroke: #fff;
  stroke-width: 0.28em;
  stroke-linejoin: round;
  font-weight: 700;
  text-anchor: middle;
  paint-order: stroke;
}

.hint {
  fill: rgb(20 95 200 / 85%);
  stroke: #fff;
  stroke-width: 1.5px;
}

.spot {
  fill: rgb(20 95 200 / 35%);
  stroke: #145fc8;
  stroke-width: 3.5px;
}
</style>
