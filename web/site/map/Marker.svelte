<!-- A disc for records at a point, or a square for those that only name an area. Its colours show their shares. -->
<script lang="ts">
import { captionOf, type Marker, radiusOf } from "./markers.js";
import type { View } from "./sheet.js";

interface Props {
  marker: Marker;
  view: View;
  shares: readonly { colour: string; count: number }[];
  /** Its place in the map's list, by which a click finds it. */
  index?: number;
  isChosen?: boolean;
}

const { marker, view, shares, index, isChosen }: Props = $props();
const count = $derived(marker.finds.size);
const r = $derived(Number(radiusOf(count).toFixed(1)));
const at = $derived([marker.x * view.k + view.x, marker.y * view.k + view.y].map((value) => value.toFixed(1)));
const before = (i: number) => shares.slice(0, i).reduce((sum, share) => sum + share.count, 0);

function outline(radius: number): string {
  const size = (radius * (marker.isArea ? 0.9 : 1)).toFixed(1);
  if (marker.isArea) return `M0-${size}H${size}V${size}H-${size}V-${size}z`;
  return `M0-${size}A${size} ${size} 0 0 1 0 ${size}A${size} ${size} 0 0 1 0-${size}z`;
}
</script>

<g class={["marker", { chosen: isChosen }]} transform="translate({at.join(' ')})" data-marker={index}>
  <title>{captionOf(marker)}</title>
  <path class="rim" d={outline(r)} style:fill={count === 1 ? shares[0].colour : undefined} />
  {#if count > 1}
    {#each shares as { colour, count: share }, i}
      <path class="share" d={outline(r - 2)} pathLength={count} stroke-dasharray="{share} {count}" stroke-dashoffset={-before(i)} style:stroke={colour} />
    {/each}
    <text dy="0.35em">{count}</text>
  {/if}
</g>

<style>
.rim { fill: var(--surface); stroke: var(--surface); stroke-width: 2.5; paint-order: stroke; }
.share { fill: none; stroke-width: 4; }
text { fill: var(--ink); font: 600 9px var(--sans); text-anchor: middle; }
[data-marker] { cursor: pointer; }
[data-marker]:hover .rim, .chosen .rim { stroke: var(--ink); stroke-width: 4; }
</style>
