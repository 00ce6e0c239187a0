<!-- @component Every panel stays mounted, so that a match or a measurement goes on behind another tab. -->
<script lang="ts">
import type { Snippet } from "svelte";

interface Props {
  label: string;
  names: readonly string[];
  chosen: string;
  /** At the end of the row of tabs. */
  aside: Snippet;
  panel: Snippet<[string]>;
}

let { label, names, chosen = $bindable(), aside, panel }: Props = $props();
const id = $props.id();

function onkeydown(event: KeyboardEvent): void {
  const at = names.indexOf(chosen);
  const next = { ArrowRight: (at + 1) % names.length, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  chosen = names.at(next) ?? chosen;
  document.getElementById(`${id}-${chosen}-tab`)?.focus();
}
</script>

<div class="bar">
  <div role="tablist" aria-label={label}>
    {#each names as name}
      <button
        type="button"
        role="tab"
        id="{id}-{name}-tab"
        aria-controls="{id}-{name}"
        aria-selected={name === chosen}
        tabindex={name === chosen ? 0 : -1}
        onclick={() => (chosen = name)}
        {onkeydown}
      >
        {name}
      </button>
    {/each}
  </div>
  {@render aside()}
</div>
{#each names as name}
  <div role="tabpanel" id="{id}-{name}" aria-labelledby="{id}-{name}-tab" tabindex="0" hidden={name !== chosen}>
    {@render panel(name)}
  </div>
{/each}

<style>
.bar {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1rem;
  border-bottom: 1px solid var(--line);
}

[role="tablist"] {
  display: flex;
  gap: 1.25rem;
}

button {
  margin-bottom: -1px;
  padding-inline: 0.1rem;
  border: 0;
  border-bottom: 2px solid transparent;
  border-radius: 0;
  background: none;
  color: var(--muted);
}

button:hover,
button[aria-selected="true"] {
  color: var(--ink);
}

button[aria-selected="true"] {
  border-color: var(--accent);
}

[role="tabpanel"] {
  height: var(--panel-height, auto);
  padding-block: var(--panel-padding, 1rem);
  overflow-y: var(--panel-overflow, visible);
}
</style>
