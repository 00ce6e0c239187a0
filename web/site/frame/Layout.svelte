<script lang="ts">
import type { Island } from "../../../src/node/site/index.js";
import { links } from "../links.js";
import type { Page, Site } from "../route.js";
import Footer from "./Footer.svelte";
import Header from "./Header.svelte";
import { ICON } from "./mark.js";

interface Props {
  page: Page;
  props: object;
  islands: readonly Island[];
  site: Site;
}

const { page, props, islands, site }: Props = $props();
const to = links();
const styles = $derived(new Set([...site.assets.styles, ...islands.flatMap((island) => island.styles)]));
const engine = $derived(page.islands?.includes("player") ? site.assets.islands.engine : undefined);
const imports = $derived(
  new Set(islands.flatMap((island) => island.imports).filter((file) => !engine?.imports.includes(file))),
);
</script>

<svelte:head>
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <meta name="color-scheme" content="light dark" />
  <title>{page.path === "" ? page.title : `${page.title} · Astragal`}</title>
  {#if page.description}<meta name="description" content={page.description} />{/if}
  <link rel="icon" href="data:image/svg+xml,{encodeURIComponent(ICON)}" />
  {#if page.game?.shipped}<link rel="preload" as="fetch" crossorigin="anonymous" href={to(page.game.shipped)} data-shipped />{/if}
  {#if engine}
    <script type="module" async src={to(engine.script)}></script>
    {#each engine.imports as file}<link rel="modulepreload" href={to(file)} />{/each}
    {#each site.assets.worker as file}<link rel="prefetch" href={to(file)} />{/each}
  {/if}
  {#each styles as file}<link rel="stylesheet" href={to(file)} />{/each}
  {#each imports as file}<link rel="modulepreload" href={to(file)} />{/each}
  {#if page.game}<link rel="preload" as="fetch" crossorigin="anonymous" href={to(page.game.rules)} />{/if}
  {#each islands as { script }}<script type="module" src={to(script)}></script>{/each}
</svelte:head>

{#if page.layout !== "bare"}<Header path={page.path} wide={page.layout === "wide"} />{/if}
<main id="main" class={page.layout ?? "column"}><page.component {...props} /></main>
{#if page.layout !== "bare"}<Footer version={site.version} wide={page.layout === "wide"} />{/if}
