<!-- The player on a page of the site. -->
<script lang="ts">
import { siteUrl } from "../site/links.js";
import type { PlayerProps } from "./props.js";
import Stage from "./Stage.svelte";
import { spawnThread } from "./spawn.js";

const props: PlayerProps = $props();

const surroundings = { site: siteUrl(""), spawn: spawnThread };
</script>

<Stage {...props} {surroundings} />
