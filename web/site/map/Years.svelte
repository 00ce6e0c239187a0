<!-- Two thumbs on one track of years, under bars that show how many records reach into each stretch. -->
<script lang="ts">
import { formatYear, overlaps } from "../../../src/catalogue/index.js";
import { type Choice, type Find, yearIn } from "./records.js";

let {
  finds,
  stops,
  choice = $bindable(),
}: { finds: readonly Find[]; stops: readonly number[]; choice: Choice } = $props();

const TICKS = [-6000, -3000, -1500, 1, 1000, 1500, 1800, 2000];
const last = $derived(stops.length - 1);
const stopAt = (year: number) =>
  Math.max(
    0,
    stops.findLastIndex((stop) => stop <= year),
  );
const [from, to] = $derived([yearIn(choice.from), yearIn(choice.to)]);
const [low, high] = $derived([stopAt(from ?? -Infinity), stopAt(to ?? Infinity)]);
const bars = $derived(
  stops.slice(1).map((end, i) => finds.filter((find) => overlaps(find, { from: stops[i], to: end - 1 })).length),
);
const tallest = $derived(Math.max(1, ...bars));
const undated = $derived(finds.filter(({ date }) => date === undefined).length);
const isOpen = $derived(from === undefined && to === undefined);
const words = $derived([
  from === undefined ? "the earliest" : formatYear(from),
  to === undefined ? "today" : formatYear(to),
]);

/** A thumb at its end of the track leaves that end open. */
function slide(end: "from" | "to", input: HTMLInputElement) {
  const stop = end === "from" ? Math.min(input.valueAsNumber, high - 1) : Math.max(input.valueAsNumber, low + 1);
  input.value = String(stop);
  choice[end] = stop <= 0 || stop >= last ? "" : String(stops[stop]);
}
</script>

<div class="years" role="group" aria-label="Years">
  <div class="head">
    <span>{isOpen ? "All years" : `From ${words[0]} to ${words[1]}`}</span>
    {#if undated > 0}
      <label>
        <input type="checkbox" disabled={isOpen} bind:checked={() => isOpen || choice.undated !== "", (on) => (choice.undated = on ? "yes" : "")} />
        With the {undated} undated
      </label>
    {/if}
  </div>
  <div class="bars" aria-hidden="true">
    {#each bars as count, i}<i class={{ within: i >= low && i < high }} style:height="{100 * Math.sqrt(count / tallest)}%"></i>{/each}
  </div>
  <div class="track">
    <input type="range" aria-label="From the year" aria-valuetext={words[0]} max={last} value={low} oninput={({ currentTarget }) => slide("from", currentTarget)} />
    <input type="range" aria-label="To the year" aria-valuetext={words[1]} max={last} value={high} oninput={({ currentTarget }) => slide("to", currentTarget)} />
  </div>
  <div class="ticks" aria-hidden="true">
    {#each TICKS.filter((year) => year >= stops[0]) as year}<span style:left="{(100 * stopAt(year)) / last}%">{year === 1 ? "1 CE" : formatYear(year)}</span>{/each}
  </div>
</div>

<style>
.years { --thumb: 1.25rem; margin: 1rem 0; font-size: 0.9rem; }
.head { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; }
.head span { font: 1.1rem var(--serif); }
label { color: var(--muted); }
.bars, .ticks { margin-inline: calc(var(--thumb) / 2); }
.bars { display: flex; align-items: end; height: 2.2rem; margin-top: 0.3rem; border-bottom: 2px solid var(--line-strong); }
i { flex: 1; border-right: 1px solid var(--paper); background: var(--line); }
.within { background: color-mix(in srgb, var(--accent) 50%, var(--paper)); }
.track { display: grid; margin-top: -0.8rem; }
.track input { grid-area: 1 / 1; width: 100%; height: 1.5rem; margin: 0; outline: none; appearance: none; background: none; pointer-events: none; }
.track input::-webkit-slider-thumb { width: var(--thumb); height: var(--thumb); border: 2px solid var(--paper); border-radius: 50%; appearance: none; background: var(--accent); cursor: ew-resize; pointer-events: auto; }
.track input::-moz-range-thumb { box-sizing: border-box; width: var(--thumb); height: var(--thumb); border: 2px solid var(--paper); border-radius: 50%; background: var(--accent); cursor: ew-resize; pointer-events: auto; }
.track input:focus-visible::-webkit-slider-thumb { outline: 2px solid var(--focus); }
.track input:focus-visible::-moz-range-thumb { outline: 2px solid var(--focus); }
.ticks { position: relative; height: 1.2rem; color: var(--muted); font-size: 0.72rem; }
.ticks span { position: absolute; white-space: nowrap; translate: -50%; }
.ticks span:first-child { translate: -20%; }
@media (max-width: 40rem) { .ticks span:nth-last-child(even) { display: none; } }
</style>
