<!-- @component Rules and the tests that they made, as a tree. The parts of a test are folded away until it is opened. -->
<script lang="ts">
import type { TraceStep } from "../../../src/driver/index.js";
import type { Place } from "../../../src/language/index.js";
import Line from "./Line.svelte";
import Steps from "./Steps.svelte";

interface Props {
  steps: readonly TraceStep[];
  omitted?: number;
  depth?: number;
  /** Whether tests start with their parts on show. */
  isOpen?: boolean;
  onplace: (place: Place) => void;
}

const { steps, omitted, depth = 0, isOpen = false, onplace }: Props = $props();
</script>

{#each steps as step, at}
  {let isFolded = $derived(!isOpen && step.kind === "test" && step.steps.length > 0)}
  {#if omitted && at === steps.length - 1}<Line {depth} {onplace}><span class="muted">{omitted} more, then:</span></Line>{/if}
  <Line place={step.place} {depth} {onplace}>
    <code>{step.text}</code>
    <strong class={{ yes: step.holds === true, no: step.holds === false }}>{step.result}</strong>
    {#if isFolded}<button type="button" class="quiet" onclick={() => (isFolded = false)}>Show its parts</button>{/if}
    {#if step.values.length > 0}<span class="values">{step.values.join(" · ")}</span>{/if}
  </Line>
  {#if !isFolded}<Steps steps={step.steps} omitted={step.omitted} depth={depth + 1} isOpen={isOpen || step.kind === "test"} {onplace} />{/if}
{/each}

<style>
code {
  padding: 0;
  background: none;
  font-size: 0.94em;
}

strong {
  font-weight: 600;
}

.yes {
  color: var(--good);
}

.no {
  color: var(--bad);
}

.values {
  display: block;
  color: var(--muted);
}

button {
  min-height: 1.5rem;
  padding: 0 0.3rem;
  color: var(--accent);
}
</style>
