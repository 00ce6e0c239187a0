<!-- Around a table that may be wider than a phone. -->
<script lang="ts">
import type { Snippet } from "svelte";

const { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scroll" tabindex="0" role="group" aria-label={label}>{@render children()}</div>
