<!-- A part of a long page, with its heading in the margin. -->
<script lang="ts">
import type { Snippet } from "svelte";

interface Props {
  id: string;
  title: string;
  /** A line under the heading. */
  note?: string;
  children: Snippet;
}

const { id, title, note, children }: Props = $props();
</script>

<section {id}>
  <div>
    <h2>{title}</h2>
    {#if note}<p class="note">{note}</p>{/if}
  </div>
  <div class="body">{@render children()}</div>
</section>

<style>
section { display: grid; grid-template-columns: 14rem minmax(0, 1fr); gap: 0.9rem 3rem; margin-top: 2.75rem; padding-top: 1.75rem; border-top: 1px solid var(--line); }
h2 { margin: 0; font-size: 1.5rem; }
.note { margin: 0.4rem 0 0; color: var(--muted); font-size: 0.86rem; }
.body > :global(:first-child) { margin-top: 0; }
.body > :global(:last-child) { margin-bottom: 0; }
@media (max-width: 56rem) { section { grid-template-columns: minmax(0, 1fr); margin-top: 2rem; } }
</style>
