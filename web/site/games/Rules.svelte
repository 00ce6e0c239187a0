<!-- One account of the rules, with its sources, and the readings that fill its gaps. -->
<script lang="ts">
import Provenance from "../parts/Provenance.svelte";
import Text from "../parts/Text.svelte";
import Works from "../parts/Works.svelte";
import type { Account } from "./accounts.js";

const { account }: { account: Account } = $props();
</script>

{#if account.rules}<div class="prose"><Text text={account.rules} /></div>{/if}
<Works works={account.works} label="Source" />
{#if account.works.length === 0}<p class="none muted">No source is cited for these rules.</p>{/if}
<Provenance of={account} />
{#if account.silences.length > 0}
  <h3>Our readings</h3>
  <table>
    <thead><tr><th class="eyebrow">The source does not say</th><th class="eyebrow">How it is played here</th></tr></thead>
    <tbody>
      {#each account.silences as { point, reading }}<tr><td class="muted">{point}</td><td>{reading}</td></tr>{/each}
    </tbody>
  </table>
{/if}

<style>
.none { margin-top: 1rem; font-size: 0.85rem; }
table { max-width: var(--measure); table-layout: fixed; }
th { font-size: 0.68rem; }
tr:last-child td { border: 0; }
</style>
