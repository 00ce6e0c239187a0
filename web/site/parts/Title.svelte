<!-- The top of a page that lies below others. -->
<script lang="ts">
import type { Snippet } from "svelte";
import { links } from "../links.js";

interface Props {
  title: string;
  trail: readonly (readonly [path: string, label: string])[];
  subtitle?: string;
  /** Buttons, set beside the title. */
  children?: Snippet;
}

const { title, trail, subtitle, children }: Props = $props();
const to = links();
</script>

<div class="title">
  <div>
    <nav class="eyebrow" aria-label="Breadcrumb">
      {#each trail as [path, label], i}{#if i > 0}<span aria-hidden="true">/</span>{/if}<a href={to(path)}>{label}</a>{/each}
    </nav>
    <hgroup><h1>{title}</h1>{#if subtitle}<p>{subtitle}</p>{/if}</hgroup>
  </div>
  {#if children}<div class="actions">{@render children()}</div>{/if}
</div>

<style>
.title { display: flex; flex-wrap: wrap; align-items: end; justify-content: space-between; gap: 0.6rem 2rem; margin: clamp(-1.5rem, -2vw, 0rem) 0 1.1rem; }
.title > div { min-width: 0; }
nav { display: flex; flex-wrap: wrap; gap: 0 0.6em; margin-bottom: 0.2rem; }
a { color: inherit; text-decoration: none; overflow-wrap: anywhere; }
a:hover { color: var(--accent); }
hgroup { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 1.25rem; }
h1 { min-width: 0; margin: 0; font-size: clamp(2rem, 5vw, 2.6rem); }
p { min-width: 0; margin: 0; color: var(--muted); font: italic 1.15rem/1.4 var(--serif); overflow-wrap: anywhere; }
.actions { display: flex; flex-wrap: wrap; gap: 0.5rem; font-size: 0.92rem; }
</style>
