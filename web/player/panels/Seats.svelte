<script lang="ts">
import Picture from "../board/Picture.svelte";
import { LEVELS, PERSON } from "../keeping/table.js";
import type { Sitting } from "../sitting.svelte.js";

const { sitting }: { sitting: Sitting } = $props();
const { frame, table, names } = $derived(sitting);
const turn = $derived(frame ?? sitting.turn);

const levels = Array.from({ length: LEVELS }, (_, i) => i + 1);
/** There are at most 16 players. */
const ordinal = (n: number) => `${n}${["st", "nd", "rd"][n - 1] ?? "th"}`;
const placeOf = (rank: number, ranking: readonly number[]) => ranking.filter((other) => other < rank).length + 1;
</script>

<ul aria-label="Players">
  {#each sitting.about.sides as { name, picture, colourName }, i}
    {const seat = $derived(turn?.seats[i] ?? i + 1)}
    {const ranking = $derived(frame?.ranking)}
    <li aria-current={turn?.side === i + 1 && !turn.isOver}>
      <Picture {picture} size="1.9rem" />
      <span class="name" title={colourName}>
        {names?.[seat - 1] ?? name}
        {#if ranking && new Set(ranking).size > 1}
          {const place = $derived(placeOf(ranking[i], ranking))}
          <span class={["badge", { good: place === 1 }]}>{ordinal(place)}</span>
        {/if}
      </span>
      {#if frame?.scores}<b><span class="visually-hidden">Score </span>{frame.scores[i]}</b>{/if}
      {#if frame?.amounts}<span class="muted">Amount {frame.amounts[i]}</span>{/if}
      {#if !names}
        <select
          aria-label="Who plays {name}"
          value={table.seats[seat - 1]}
          onchange={({ currentTarget }) => sitting.arrange({ seats: table.seats.with(seat - 1, Number(currentTarget.value)) })}
        >
          <option value={PERSON}>Person</option>
          <optgroup label="Computer">
            {#each levels as level}<option value={level}>Level {level}</option>{/each}
          </optgroup>
        </select>
      {/if}
    </li>
  {/each}
</ul>

<style>
ul {
  display: grid;
  gap: 0.15rem;
  max-height: 17rem;
  margin: 0;
  padding: 0;
  overflow-y: auto;
  list-style: none;
}

li {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.55rem;
  padding: 0.3rem 0.35rem 0.3rem 0.5rem;
  border-left: 3px solid transparent;
  border-radius: 0 var(--radius) var(--radius) 0;
}

li[aria-current="true"] {
  border-color: var(--accent);
  background: var(--accent-soft);
}

.name {
  flex: 1;
  min-width: 0;
  line-height: 1.2;
  overflow-wrap: anywhere;
}

b {
  font: 1.2rem var(--serif);
  font-variant-numeric: lining-nums tabular-nums;
}

select {
  width: 5.9rem;
  min-height: 2rem;
  padding: 0.15rem 0.45rem;
  font-size: 0.88rem;
}
</style>
