<script lang="ts">
import type { Folder } from "../folders.js";
import { links } from "../links.js";
import Entries from "../parts/Entries.svelte";

const { description, studies }: { description: string; studies: readonly Folder[] } = $props();
const to = links();
</script>

<h1>Studies</h1>
<p class="lead">{description} Each has a short answer, a full report, and the file that repeats it.</p>
<Entries entries={studies} />
<p>
  To ask a question of your own, change a game's rules in the <a href={to("studio/")}>Studio</a> and measure the change.
  How the programs compare with one another is shown under <a href={to("tournaments/")}>Tournaments</a>.
</p>

<style>
p:last-child { max-width: var(--measure); color: var(--muted); }
</style>
