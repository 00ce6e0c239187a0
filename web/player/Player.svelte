<!-- The player on a page of the site. -->
<script lang="ts">
import { siteUrl } from "../site/links.js";
import type { PlayerProps } from "./props.js";
import Stage from "./Stage.svelte";

const props: PlayerProps = $props();

const surroundings = {
  site: siteUrl(""),
  spawn: () => new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" }),
};
</script>

<Stage {...props} {surroundings} />
