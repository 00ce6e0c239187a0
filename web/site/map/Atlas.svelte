<!-- The world map with its legend and table. It is rendered ahead, and then again with its controls by the island. -->
<script lang="ts">
import { counted, number } from "../words.js";
import Card from "./Card.svelte";
import Chart from "./Chart.svelte";
import { COLOURINGS, sharesOf } from "./colours.js";
import Filters from "./Filters.svelte";
import Finds from "./Finds.svelte";
import { type Marker, placesOf } from "./markers.js";
import { type Choice, type Find, inPlace, inTime, NO_CHOICE, stopsFor } from "./records.js";
import Years from "./Years.svelte";

const { finds, isLive = false }: { finds: readonly Find[]; isLive?: boolean } = $props();
const FIRST_ROWS = 50;

function asked(): Choice {
  const query = new URLSearchParams(isLive ? location.search : "");
  return Object.fromEntries(Object.keys(NO_CHOICE).map((name) => [name, query.get(name) ?? ""])) as Choice;
}

let choice = $state(asked());
let chart = $state<Chart>();
let marker = $state.raw<Marker>();
let showsAll = $state(false);

const placed = $derived(inPlace(finds, choice));
const shown = $derived(inTime(placed, choice));
const colouring = $derived(COLOURINGS.get(choice.colour) ?? [...COLOURINGS.values()][0]);
const ofMarker = $derived(shown.filter((find) => marker?.finds.has(find)));
const unplaced = $derived(shown.filter(({ basis }) => basis === "none").length);
const rows = $derived(isLive && !showsAll ? shown.slice(0, FIRST_ROWS) : shown);
const isFiltered = $derived(
  Object.entries(choice).some(([name, value]) => value && name !== "colour" && name !== "style"),
);

$effect(() => {
  const query = new URLSearchParams(Object.entries(choice).filter(([, value]) => value));
  // Safari refuses more than a hundred changes of address in ten seconds, which a dragged thumb would make.
  const timer = setTimeout(() => history.replaceState(null, "", query.size > 0 ? `?${query}` : location.pathname), 150);
  return () => clearTimeout(timer);
});

function clear() {
  choice = { ...NO_CHOICE, colour: choice.colour, style: choice.style };
  chart?.fit(finds);
}
</script>

{#if isLive}<Filters {finds} bind:choice />{/if}

<div class="stage">
  <Chart
    bind:this={chart}
    finds={shown}
    {colouring}
    {isLive}
    style={choice.style}
    region={choice.region}
    chosen={marker}
    onmarker={(clicked) => (marker = clicked)}
    onregion={(name) => (choice.region = name)}
  />
  {#if marker && ofMarker.length > 0}
    <Card title={placesOf(marker)} finds={ofMarker} {colouring} onzoom={() => chart?.fit(ofMarker)} onclose={() => (marker = undefined)} />
  {:else if choice.region}
    <Card title={choice.region} finds={shown} {colouring} onzoom={() => chart?.fit(shown)} onclose={() => (choice.region = "")} />
  {/if}
</div>

<div class="legend">
  <ul aria-label="Colours by {colouring.label.toLowerCase()}">
    {#each sharesOf(shown, colouring) as { label, colour, count }}
      <li><i style:background={colour}></i>{label} <span class="muted">{number(count)}</span></li>
    {/each}
  </ul>
  <ul class="muted" aria-label="Shapes">
    <li><i></i>At a recorded point</li>
    <li><i class="square"></i>Somewhere in this area</li>
    {#if choice.style === "regions"}<li><i class="ramp"></i>Few to many records in a region</li>{/if}
  </ul>
</div>

{#if isLive}<Years finds={placed} stops={stopsFor(finds)} bind:choice />{/if}

<div class="result">
  <h2>The records</h2>
  <span class="muted" role="status">
    {shown.length < finds.length ? `${number(shown.length)} of ` : ""}{counted(finds.length, "record")}{unplaced > 0 ? `, ${number(unplaced)} of them not on the map` : ""}
  </span>
  {#if isFiltered}<button class="quiet" onclick={clear}>Clear the filters</button>{/if}
</div>
{#if shown.length > 0}<Finds finds={rows} />{:else}<p class="notice">No record fits. Try more years or fewer filters.</p>{/if}
{#if rows.length < shown.length}<button class="more" onclick={() => (showsAll = true)}>Show all {number(shown.length)}</button>{/if}

<style>
.stage { position: relative; }
.legend { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0.3rem 2rem; margin-top: 0.7rem; font-size: 0.82rem; }
ul { display: flex; flex-wrap: wrap; gap: 0.2rem 1rem; margin: 0; padding: 0; list-style: none; }
i { display: inline-block; width: 0.7rem; height: 0.7rem; margin-right: 0.35rem; border-radius: 50%; background: var(--line-strong); }
.square { border-radius: 0; }
.ramp { width: 2.5rem; border-radius: 0; background: linear-gradient(to right, var(--line), color-mix(in srgb, var(--info) 62%, var(--line))); }
.result { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 1rem; min-height: 2.6rem; margin: 2rem 0 0.4rem; font-size: 0.92rem; }
h2 { margin: 0; font-size: 1.5rem; }
.quiet { color: var(--accent); }
.more { margin-top: 1rem; }
</style>
