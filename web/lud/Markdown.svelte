<!-- @component One of the project's own Markdown pages. Rendered ahead only. -->
<script lang="ts">
import type { Snippet } from "svelte";
import { links } from "../site/links.js";
import LudText from "./LudText.svelte";
import { renderMarkdown } from "./markdown.js";

interface Props {
  text: string;
  /** Where a relative link or image leads, from the site's root. One that leads nowhere is shown as plain text. */
  pathOf?: (target: string) => string | undefined;
  /** Shown under each block of `.lud` code, which it is given. */
  afterLud?: Snippet<[string]>;
}

const { text, pathOf, afterLud }: Props = $props();
const to = links();
const blocks = $derived(
  renderMarkdown(text, (target) => {
    const path = pathOf?.(target);
    return path === undefined ? undefined : to(path);
  }),
);
</script>

<div class="markdown prose">
  {#each blocks as block}
    {#if "lud" in block}
      <LudText text={block.lud} />
      {@render afterLud?.(block.lud)}
    {:else}
      {@html block.html}
    {/if}
  {/each}
</div>

<style>
.markdown {
  max-width: 54rem;
}

.markdown :global(:is(p, ul, ol, blockquote)) {
  max-width: var(--measure);
}

.markdown :global(h1 + p) {
  color: var(--muted);
  font-size: 1.22rem;
  line-height: 1.5;
}

.markdown :global(pre) {
  font-size: 0.84rem;
}

.markdown :global(:not(pre) > code) {
  font-size: 0.8em;
}

.markdown :global(.scroll) {
  margin-block: 1.25rem 1.5rem;
}

.markdown :global(a:not([href], [class])) {
  color: inherit;
}
</style>
