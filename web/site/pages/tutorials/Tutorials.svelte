<script lang="ts">
import { links } from "../../links.js";

const { lead, tutorials }: { lead: string; tutorials: readonly { title: string; lead: string; path: string }[] } =
  $props();
const to = links();
</script>

<article>
  <h1>Tutorials</h1>
  <p class="lead">{lead}</p>
  <ol>
    {#each tutorials as { title, lead, path }}
      <li>
        <h2><a href={to(path)}>{title}</a></h2>
        <p class="muted">{lead}</p>
      </li>
    {/each}
  </ol>
</article>

<style>
article {
  max-width: 50rem;
  margin-inline: auto;
}

ol {
  padding: 0;
  list-style: none;
}

li {
  display: grid;
  grid-template-columns: 3rem minmax(0, 1fr);
  align-items: baseline;
  padding-block: 1.25rem 0.4rem;
  border-top: 1px solid var(--line);
  counter-increment: step;
}

li::before {
  content: counter(step);
  color: var(--accent);
  font: 1.4rem var(--serif);
}

h2 {
  margin: 0 0 0.3rem;
  font-size: 1.4rem;
}

a:not(:hover) {
  color: inherit;
  text-decoration: none;
}

li p {
  grid-column: 2;
  max-width: var(--measure);
}
</style>
