<!-- Named values, as on an exhibit's label. -->
<script lang="ts">
import { links } from "../links.js";
import { webAddress } from "../words.js";
import type { Fact } from "./facts.js";

/** With `missing`, a fact that has no value shows that text. Without it, the fact is left out. */
const { facts, missing }: { facts: readonly Fact[]; missing?: string } = $props();
const to = links();
const rows = $derived(
  facts
    .map(([name, values]) => ({ name, values: [values ?? []].flat().filter(Boolean) }))
    .filter(({ values }) => missing || values.length > 0),
);
</script>

{#if rows.length > 0}
  <dl>
    {#each rows as { name, values }}
      <div>
        <dt class="eyebrow">{name}</dt>
        <dd class={{ muted: values.length === 0 }}>
          {#each values as value, i}
            {const { text, path, address } = $derived(typeof value === "string" ? { text: value } : value)}
            {const href = $derived(path ? to(path) : webAddress(address))}
            {i > 0 ? ", " : ""}{#if href}<a {href} rel={path ? undefined : "noreferrer"}>{text}</a>{:else}{text}{/if}
          {:else}{missing}{/each}
        </dd>
      </div>
    {/each}
  </dl>
{/if}

<style>
dl { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(11rem, 45%), 1fr)); gap: 1rem 1.5rem; margin: 1.5rem 0; font: 0.95rem/1.45 var(--sans); }
dt { margin-bottom: 0.1rem; font-size: 0.68rem; }
dd { margin: 0; }
</style>
