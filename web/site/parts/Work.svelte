<!-- One work as a line of a bibliography. -->
<script lang="ts">
import type { Cited } from "../games/bibliography.js";
import { links } from "../links.js";

/** `linked` makes it a link to its line in the list of references. */
const { work, linked = true }: { work: Cited; linked?: boolean } = $props();
const to = links();
</script>

{#if linked && work.anchor}<a class="work" href={to(`references/#${work.anchor}`)}>{work.text}</a>{:else}{work.text}{/if}
{#if work.pages}{work.pages.match(/[-–,]/) ? "Pages" : "Page"} {work.pages}.{/if}
{#if work.address}<a href={work.address} rel="noreferrer">{new URL(work.address).hostname.replace(/^www\./, "")}</a>{/if}
{#if work.source?.secondHand}<span class="badge info">Second-hand</span>{/if}
{#if work.source?.unchecked.length}<span class="badge warn">Unchecked</span> <span class="muted">{work.source.unchecked.join(" ")}</span>{/if}

<style>
.work { color: inherit; text-decoration-color: var(--line-strong); }
.work:hover { color: var(--accent); }
</style>
