<!-- @component What the rules did in the few moves that lead to the position on the board, the newest first. -->
<script lang="ts">
import type { TracedMove, TraceEvent } from "../../../src/driver/index.js";
import type { Place } from "../../../src/language/index.js";
import type { Bench } from "../bench.svelte.js";
import { messageOf, type Workers } from "../workers.js";
import Line from "./Line.svelte";
import Steps from "./Steps.svelte";

interface Props {
  played: Bench["played"];
  ply: number;
  workers: Workers;
  onplace: (place: Place) => void;
}

const { played, ply, workers, onplace }: Props = $props();

/** The computer's answer, and a turn of several steps, must not push the user's own move out of sight. */
const MOVES = 6;
const MOST_EVENTS = 200;

let traced = $state.raw<{ moves: readonly TracedMove[]; length: number }>();
let trouble = $state<string>();

$effect(() => {
  if (!played) return;
  const length = Math.min(ply, played.match.moves.length);
  let isCurrent = true;
  const tracing =
    length > 0 ? workers.call("trace", [played.variant, played.match, length, MOVES]) : Promise.resolve([]);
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

const isLate = ({ kind }: TraceEvent) => kind === "end" || kind === "phase";
</script>

{#snippet told(events: readonly TraceEvent[])}
  {#each events.slice(0, MOST_EVENTS) as { kind, text, place, changes, steps }}
    {#if steps.length > 0}
      <Steps {steps} {onplace} />
    {:else}
      <Line {place} {onplace}>
        {#if kind === "action"}<code>{text}</code>{:else}{text}{/if}
        {#each changes as { of, from, to }}<span class="change">{of}: {from} → {to}</span>{" "}{/each}
      </Line>
    {/if}
  {/each}
  {#if events.length > MOST_EVENTS}<Line {onplace}><span class="muted">And {events.length - MOST_EVENTS} more steps.</span></Line>{/if}
{/snippet}

{#if trouble}
  <p>{trouble}</p>
{:else if !played || ply === 0}
  <p class="muted">Make a move, and see here what each rule did. Nothing is hidden from the trace.</p>
{:else if !traced?.length}
  <p class="muted">Tracing…</p>
{:else}
  {#each traced.moves as { move, mover, origin, events, checks }, at}
    <h3>Move {traced.length - at}, player {mover}: <code>{move.notation}</code></h3>
    {#if origin.length > 0}
      <details>
        <summary>How it was offered</summary>
        <ol><Steps steps={origin} {onplace} /></ol>
      </details>
    {/if}
    <ol>
      {@render told(events.filter((event) => !isLate(event)))}
      <Steps steps={checks} {onplace} />
      {@render told(events.filter(isLate))}
    </ol>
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

summary {
  color: var(--muted);
}

details ol {
  margin-bottom: 0.3rem;
}

code {
  font-size: 0.94em;
}

.change {
  margin-left: 0.6rem;
  color: var(--muted);
}
</style>
