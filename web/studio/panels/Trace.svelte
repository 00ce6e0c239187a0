<!-- @component What the rules did in the last few moves, the newest first. -->
<script lang="ts">
import type { TracedMove } from "../../../src/driver/index.js";
import type { Place } from "../../../src/language/index.js";
import type { Bench } from "../bench.svelte.js";
import { messageOf, type Workers } from "../workers.js";

interface Props {
  played: Bench["played"];
  workers: Workers;
  onplace: (place: Place) => void;
}

const { played, workers, onplace }: Props = $props();

/** The computer's answer, and a turn of several steps, must not push the user's own move out of sight. */
const MOVES = 6;
const MOST_EVENTS = 200;

let traced = $state.raw<{ moves: readonly TracedMove[]; length: number }>();
let trouble = $state<string>();

$effect(() => {
  if (!played) return;
  const { length } = played.match.moves;
  let isCurrent = true;
  const tracing = length > 0 ? workers.call("trace", [played.variant, played.match, MOVES]) : Promise.resolve([]);
  tracing.then(
    (moves) => {
      if (isCurrent) [traced, trouble] = [{ moves: moves.toReversed(), length }, undefined];
    },
    (error) => {
      if (isCurrent) trouble = messageOf(error);
    },
  );
  return () => {
    isCurrent = false;
  };
});
</script>

{#if trouble}
  <p>{trouble}</p>
{:else if !played?.match.moves.length}
  <p class="muted">Make a move, and see here what each rule did. Nothing is hidden from the trace.</p>
{:else if !traced?.length}
  <p class="muted">Tracing…</p>
{:else}
  {#each traced.moves as { move, mover, events }, at}
    <h3>Move {traced.length - at}, player {mover}: <code>{move.notation}</code></h3>
    <ol>
      {#each events.slice(0, MOST_EVENTS) as { kind, text, place, changes }}
        <li>
          {#if place}
            <button type="button" class="quiet" title={place.lineText.trim()} onclick={() => onplace(place)}>Line {place.line}</button>
          {:else}
            <span></span>
          {/if}
          <span>
            {#if kind === "action"}<code>{text}</code>{:else}{text}{/if}
            {#each changes as { of, from, to }}<span class="change">{of}: {from} → {to}</span>{" "}{/each}
          </span>
        </li>
      {/each}
    </ol>
    {#if events.length > MOST_EVENTS}<p class="muted">And {events.length - MOST_EVENTS} more steps.</p>{/if}
  {/each}
{/if}

<style>
h3 {
  margin: 0 0 0.2rem;
  font: 600 0.86rem / 1.5 var(--sans);
}

p {
  margin: 0;
}

ol {
  margin: 0 0 0.75rem;
  padding: 0;
  list-style: none;
}

li {
  display: grid;
  grid-template-columns: 4.5rem minmax(0, 1fr);
  align-items: baseline;
}

button {
  justify-self: start;
  min-height: 1.5rem;
  margin-left: -0.3rem;
  padding: 0 0.3rem;
  color: var(--accent);
}

code {
  font-size: 0.94em;
}

.change {
  margin-left: 0.6rem;
  color: var(--muted);
}
</style>
