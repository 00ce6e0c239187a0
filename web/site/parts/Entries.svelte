<!-- The index of a section whose pages are few. -->
<script lang="ts">
import { links } from "../links.js";

const { entries }: { entries: readonly { title: string; lead: string; path: string }[] } = $props();
const to = links();
</script>

<ul>
  {#each entries as { title, lead, path }}
    <li>
      <h2><a href={to(path)}>{title}</a></h2>
      <p class="muted">{lead}</p>
    </li>
  {/each}
</ul>

<style>
ul { max-width: 50rem; padding: 0; list-style: none; }
li { padding-block: 1.25rem 0.4rem; border-top: 1px solid var(--line); }
h2 { margin: 0 0 0.3rem; font-size: 1.4rem; }
a:not(:hover) { text-decoration: none; }
p { max-width: var(--measure); }
</style>
