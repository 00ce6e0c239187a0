<!-- @component One item of a trace, with a button that leads to its rule. -->
<script lang="ts">
import type { Snippet } from "svelte";
import type { Place } from "../../../src/language/index.js";

interface Props {
  place?: Place;
  depth?: number;
  onplace: (place: Place) => void;
  children: Snippet;
}

const { place, depth = 0, onplace, children }: Props = $props();
</script>

<li>
  {#if place}
    <button type="button" class="quiet" title={place.lineText.trim()} onclick={() => onplace(place)}>Line {place.line}</button>
  {:else}
    <span></span>
  {/if}
  <span class="said" style:padding-left="{0.6 * Math.min(depth, 8)}rem">{@render children()}</span>
</li>

<style>
li {
  display: grid;
  grid-template-columns: 4.2rem minmax(0, 1fr);
  align-items: baseline;
}

button {
  justify-self: start;
  min-height: 1.5rem;
  margin-left: -0.3rem;
  padding: 0 0.3rem;
  color: var(--accent);
}

.said {
  overflow-wrap: anywhere;
}
</style>
