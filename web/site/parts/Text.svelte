<!-- Plain text from a file or a catalogue, as paragraphs. Only its web addresses become links. -->
<script lang="ts">
import { webAddress } from "../words.js";

const { text }: { text: string } = $props();
const ADDRESS = /(https?:\/\/(?:[^\s<>"()]|\([^\s<>"()]*\))+(?<![.,;:!?']))/i;
</script>

{#each text.split(/\n{2,}|(?<=[.!?])\n/) as paragraph}
  <p>{#each paragraph.split(ADDRESS) as part}{#if webAddress(part)}<a href={part} rel="noreferrer">{part}</a>{:else}{part}{/if}{/each}</p>
{/each}

<style>
p { margin-bottom: 0.7em; white-space: pre-line; }
p:last-child { margin-bottom: 0; }
a { overflow-wrap: anywhere; }
</style>
