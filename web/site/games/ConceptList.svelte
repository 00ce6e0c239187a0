<script lang="ts">
import type { Concept } from "../../../src/catalogue/concepts/index.js";
import { links } from "../links.js";
import { conceptPath } from "../paths.js";
import { conceptName } from "../words.js";

const { concepts }: { concepts: readonly Concept[] } = $props();
const to = links();
</script>

<dl>
  {#each new Set(concepts.map(({ group }) => group)) as group}
    <dt class="eyebrow">{group}</dt>
    <dd>
      {#each concepts.filter((concept) => concept.group === group) as { id, meaning }}
        <a href={to(conceptPath(id))} title={meaning}>{conceptName(id)}</a>
      {/each}
    </dd>
  {/each}
</dl>

<style>
dl { display: grid; grid-template-columns: 7rem minmax(0, 1fr); align-items: baseline; gap: 0.55rem 0.5rem; }
dt { margin: 0; font-size: 0.68rem; }
dd { display: flex; flex-wrap: wrap; gap: 0.35rem; margin: 0; }
a { padding: 0.12rem 0.7rem; border: 1px solid var(--line); border-radius: 1rem; background: var(--surface); color: var(--ink); font-size: 0.86rem; text-decoration: none; }
a:hover { border-color: var(--accent); color: var(--accent); }
</style>
