<script lang="ts">
import type { Cited } from "../games/bibliography.js";
import Text from "./Text.svelte";
import Work from "./Work.svelte";

const { works, label }: { works: readonly Cited[]; label?: string } = $props();
</script>

{#if works.length > 0}
  <div>
    {#if label}<p class="eyebrow">{label}</p>{/if}
    <ul>
      {#each works as work}<li>{#if work.source}<Work {work} />{:else}<Text text={work.text} />{/if}</li>{/each}
    </ul>
  </div>
{/if}

<style>
div { max-width: var(--measure); margin: 1.5rem 0; font: 0.95rem/1.55 var(--sans); }
ul { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.5rem; margin: 0; padding: 0; list-style: none; }
</style>
