<!-- Where a record's facts came from, and how far they were checked. -->
<script lang="ts">
const { of }: { of: { credit?: string; secondHand: boolean; unchecked: readonly string[] } } = $props();
</script>

{#if of.credit || of.secondHand || of.unchecked.length > 0}
  <ul>
    {#if of.secondHand}
      <li><span class="badge info">Second-hand</span> <span>The works cited were not opened.{of.credit ? ` Taken from: ${of.credit}` : ""}</span></li>
    {:else if of.credit}
      <li><span class="badge">Credit</span> <span>{of.credit}</span></li>
    {/if}
    {#each of.unchecked as fact}<li><span class="badge warn">Unchecked</span> <span>{fact}</span></li>{/each}
  </ul>
{/if}

<style>
ul { display: grid; gap: 0.4rem; max-width: var(--measure); margin: 1.1rem 0; padding: 0; color: var(--muted); font: 0.85rem/1.5 var(--sans); list-style: none; }
li { display: flex; align-items: baseline; gap: 0.6rem; }
span { min-width: 0; }
.badge { flex: none; }
</style>
