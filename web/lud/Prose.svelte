<!-- @component A sentence of the reference, in which backticks mark code. -->
<script lang="ts">
const { text }: { text: string } = $props();
</script>

{#each text.split("`") as part, at}{#if at % 2}<code>{part}</code>{:else}{part}{/if}{/each}
