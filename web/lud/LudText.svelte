<!-- @component A block of `.lud` text, coloured and linked to the reference. Rendered ahead only. -->
<script lang="ts">
import LudCode from "./LudCode.svelte";

const { text }: { text: string } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (keys must be able to scroll it) -->
<pre tabindex="0"><LudCode text={text.replace(/\r\n?/g, "\n").trimEnd()} /></pre>
