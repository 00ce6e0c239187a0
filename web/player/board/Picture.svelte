<script lang="ts">
import type { Picture } from "../../../src/render/index.js";
import { paint } from "./paint.js";

const { picture, size }: { picture: Picture; size: string } = $props();
</script>

<svg viewBox={picture.viewBox.join(" ")} style:width={size} style:height={size} aria-hidden="true">
  <g {@attach paint(picture.shapes)} />
</svg>

<style>
/* Pieces are drawn to stand on wood, and dark ones would vanish on a dark page. */
svg {
  flex: none;
  max-width: 100%;
  padding: 2px;
  border-radius: var(--radius);
  background: #e0c594;
}
</style>
