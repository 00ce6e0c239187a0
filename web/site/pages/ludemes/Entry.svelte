<!-- @component One entry of the reference: its name in the margin, and what there is to say beside it. -->
<script lang="ts">
import type { Snippet } from "svelte";

const { id, name, children }: { id?: string; name: string; children: Snippet } = $props();
</script>

<section {id}>
  <h2>{name}</h2>
  <div>{@render children()}</div>
</section>

<style>
section {
  display: grid;
  grid-template-columns: 15rem minmax(0, 52rem);
  gap: 0.75rem 2rem;
  padding-block: 1.5rem 0.75rem;
  border-top: 1px solid var(--line);
}

h2 {
  margin: 0;
  font: 600 0.95rem / 1.6 var(--mono);
  overflow-wrap: anywhere;
}

section:target h2 {
  color: var(--accent);
}

section :global(pre) {
  margin-bottom: 0.75rem;
  padding: 0.6rem 0.85rem;
  white-space: pre-wrap;
}

@media (width < 52rem) {
  section {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
