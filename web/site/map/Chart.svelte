<!-- The map itself. It is drawn at a fixed size until a script measures it. -->
<script lang="ts">
import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { onMount, untrack } from "svelte";
import { USUAL_LABELS } from "../../../src/catalogue/index.js";
import { links } from "../links.js";
import { counted } from "../words.js";
import { type Colouring, sharesOf } from "./colours.js";
import MarkerShape from "./Marker.svelte";
import { type Marker, markersOf } from "./markers.js";
import { type Find, shapesOf } from "./records.js";
import { FINE_SHEET, shapeOf, transformOf, type View, viewOf, WORLD } from "./sheet.js";

interface Props {
  finds: readonly Find[];
  colouring: Colouring;
  style: string;
  region: string;
  chosen?: Marker;
  isLive: boolean;
  onmarker: (marker?: Marker) => void;
  onregion: (region: string) => void;
}

const { finds, colouring, style, region, chosen, isLive, onmarker, onregion }: Props = $props();
const to = links();
const [MOST_ZOOM, CLOSEST_SPAN, PAN] = [10, 700, 80];
const CORNERS = [
  { x: 0, y: 0 },
  { x: WORLD.width, y: WORLD.height },
];

let frame: HTMLElement;
let [width, height] = $state([1136, 520]);
let moved = $state.raw<View>();
const whole = $derived(viewOf(CORNERS, width, height, CLOSEST_SPAN));
const view = $derived(moved ?? whole);
const k = $derived(view.k);
const markers = $derived(markersOf(finds, k).map((marker) => ({ marker, shares: sharesOf(marker.finds, colouring) })));
const regions = $derived(
  USUAL_LABELS.regions.map((name) => ({ name, count: finds.filter((find) => find.regions.includes(name)).length })),
);
const most = $derived(Math.max(1, ...regions.map(({ count }) => count)));
const shape = (id: string) => to(`${FINE_SHEET}#${id}`);

const zooming = zoom<HTMLElement, unknown>()
  .translateExtent([
    [0, 0],
    [WORLD.width, WORLD.height],
  ])
  .clickDistance(4)
  // The plain wheel is left to scroll the page.
  .filter((event) => (event.type === "wheel" ? event.ctrlKey || event.metaKey : !event.button))
  .wheelDelta(({ deltaY }) => -Math.max(-40, Math.min(40, deltaY)) / 100)
  .on("zoom", ({ transform }) => {
    moved = transform;
  });

const show = ({ x, y, k }: View) => zooming.transform(select(frame), zoomIdentity.translate(x, y).scale(k));
const scale = (factor: number) => zooming.scaleBy(select(frame), factor);

export function fit(shown: readonly Find[]): void {
  const spots = shown.flatMap((find) => find.spots);
  show(spots.length > 0 ? viewOf(spots, width, height, CLOSEST_SPAN) : whole);
}

onMount(() => {
  [width, height] = [frame.clientWidth, frame.clientHeight];
  select(frame).call(zooming);
  fit(finds);
});
$effect(() => {
  zooming.scaleExtent([whole.k, MOST_ZOOM]);
  untrack(() => scale(1));
});

function onclick({ target }: MouseEvent) {
  const { marker, region: name } =
    (target as Element).closest<SVGElement>("[data-marker], [data-region]")?.dataset ?? {};
  onmarker(marker === undefined ? undefined : markers[Number(marker)].marker);
  if (name) onregion(name === region ? "" : name);
}

function onkeydown(event: KeyboardEvent) {
  const pan = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
  const factor = { "+": 2, "=": 2, "-": 0.5 }[event.key];
  if ((!pan && !factor) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (pan) zooming.translateBy(select(frame), (pan[0] * PAN) / k, (pan[1] * PAN) / k);
  else if (factor) scale(factor);
}
</script>

<div class="chart" data-style={style}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class={["frame", { live: isLive }]}
    role="img"
    aria-label="A world map of {counted(finds.length, 'record')}, which the table below lists.{isLive ? ' The arrow keys move it, and plus and minus zoom.' : ''}"
    tabindex={isLive ? 0 : undefined}
    bind:this={frame}
    bind:clientWidth={width}
    bind:clientHeight={height}
    {onclick}
    {onkeydown}
  >
    <svg viewBox="0 0 {width} {height}">
      <g transform={transformOf(view)}>
        {#if style === "atlas"}<use class="grid" href={shape("grid")} />{/if}
        <use href={shape("elsewhere")} />
        {#each regions as { name, count }}
          <g data-region={name} class={{ picked: name === region }} style:--share="{Math.round(62 * Math.sqrt(count / most))}%">
            <title>{name}: {counted(count, "record")}</title>
            <use href={shape(shapeOf("region", name))} />
          </g>
        {/each}
        {#if style !== "regions"}
          {#each shapesOf(finds).filter((id) => id.startsWith("country")) as id (id)}<use class="named" href={shape(id)} />{/each}
        {/if}
      </g>
      {#each markers as { marker, shares }, index}
        <MarkerShape {marker} {shares} {view} {index} isChosen={marker.x === chosen?.x && marker.y === chosen.y} />
      {/each}
    </svg>
  </div>
  {#if isLive}
    <div class="zoom">
      <button aria-label="Zoom in" onclick={() => scale(2)}>+</button>
      <button aria-label="Zoom out" onclick={() => scale(0.5)}>−</button>
      <button aria-label="Fit the map to the records" onclick={() => fit(finds)}>Fit</button>
    </div>
  {/if}
</div>

<style>
.chart { --sea: var(--surface); --land: var(--line); position: relative; }
[data-style="atlas"] { --sea: color-mix(in srgb, var(--info) 12%, var(--info-soft)); --land: var(--mount); --border: var(--line-strong); }
[data-style="regions"] [data-region] { --land: color-mix(in srgb, var(--info) var(--share), var(--line)); }
.frame { aspect-ratio: 1136 / 520; overflow: hidden; border: 1px solid var(--line); border-radius: var(--radius); background: var(--sea); }
.live { width: 100%; min-height: 19rem; cursor: grab; user-select: none; }
svg { display: block; width: 100%; height: 100%; }
use { color: var(--land); fill: currentColor; stroke: var(--border, currentColor); stroke-width: 0.6; stroke-linejoin: round; }
.grid { fill: none; opacity: 0.35; stroke: var(--info); }
.named { color: var(--accent); opacity: 0.16; pointer-events: none; stroke: none; }
.live [data-region] { cursor: pointer; }
.live [data-region]:hover use { color: color-mix(in srgb, var(--ink) 12%, var(--land)); }
.live [data-region].picked use { color: color-mix(in srgb, var(--accent) 24%, var(--land)); }
.zoom { position: absolute; bottom: 0.6rem; right: 0.6rem; display: grid; gap: 0.25rem; }
@media (max-width: 40rem) { .zoom { grid-auto-flow: column; } }
.zoom button { width: 2.3rem; min-height: 2.3rem; padding: 0; }
.zoom button:last-child { font-size: 0.8rem; }
</style>
