<script lang="ts">
import Markdown from "../../../lud/Markdown.svelte";
import { links } from "../../links.js";

interface Props {
  text: string;
  pathOf: (target: string) => string | undefined;
  /** For each whole game in the text, the path that opens it in the Studio. */
  games: ReadonlyMap<string, string>;
  up: { title: string; path: string };
  next?: { title: string; path: string };
}

const { text, pathOf, games, up, next }: Props = $props();
const to = links();
</script>

<article>
  <p class="eyebrow"><a href={to(up.path)}>{up.title}</a></p>
  <Markdown {text} {pathOf}>
    {#snippet afterLud(lud)}
      {const path = $derived(games.get(lud))}
      {#if path}<p class="open"><a class="button" href={to(path)}>Open in the Studio</a></p>{/if}
    {/snippet}
  </Markdown>
  {#if next}
    <nav aria-label="Next tutorial"><span class="eyebrow">Next</span> <a href={to(next.path)}>{next.title}</a></nav>
  {/if}
</article>

<style>
article {
  max-width: 50rem;
  margin-inline: auto;
}

.eyebrow a:not(:hover) {
  color: inherit;
  text-decoration: none;
}

.open {
  margin-bottom: 1.75rem;
  font: 0.92rem var(--sans);
}

nav {
  margin-top: 3rem;
  padding-top: 1.25rem;
  border-top: 1px solid var(--line);
  font: 1.28rem var(--serif);
}

nav .eyebrow {
  display: block;
}
</style>
