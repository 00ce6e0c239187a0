<!-- @component The head of each page of the reference. -->
<script lang="ts">
import { DEFINES_PATH, FILES_PATH, TYPES_PATH } from "../../../../src/tooling/reference/index.js";
import { links } from "../../links.js";

const { path }: { path?: string } = $props();
const to = links();
const PARTS = [
  ["ludemes/", "Ludemes"],
  [DEFINES_PATH, "Standard defines"],
  [TYPES_PATH, "Types"],
  [FILES_PATH, "Parts of a file"],
];
</script>

<nav aria-label="The reference">
  {#each PARTS as [part, title]}
    <a href={to(part)} aria-current={part === path ? "page" : undefined}>{title}</a>
  {/each}
</nav>

<style>
nav {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem 1.5rem;
  margin-bottom: 1.75rem;
  font-size: 0.92rem;
}

a:not(:hover) {
  color: var(--muted);
  text-decoration: none;
}

a[aria-current] {
  color: var(--ink);
  font-weight: 600;
}
</style>
