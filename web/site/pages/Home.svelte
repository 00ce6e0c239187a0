<script lang="ts">
const { games }: { games: number } = $props();
</script>

<h1>Astragal</h1>
<p class="lead">{games} games, with their rules and their history.</p>
