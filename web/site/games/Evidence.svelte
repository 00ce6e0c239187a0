<script lang="ts">
import type { Listing } from "../../../src/catalogue/index.js";
import { contents, links } from "../links.js";
import EvidenceMap from "../map/EvidenceMap.svelte";
import Facts from "../parts/Facts.svelte";
import type { Fact } from "../parts/facts.js";
import Provenance from "../parts/Provenance.svelte";
import Section from "../parts/Section.svelte";
import Text from "../parts/Text.svelte";
import Title from "../parts/Title.svelte";
import Works from "../parts/Works.svelte";
import { evidencePath, gamePath } from "../paths.js";
import { counted, dateName, pointsName } from "../words.js";
import EvidenceTable from "./EvidenceTable.svelte";
import type { Exhibit } from "./evidence.js";

const { game, exhibits }: { game: Listing; exhibits: readonly Exhibit[] } = $props();
const FEW = 4;
const to = links();
const has = contents();

const factsOf = (exhibit: Exhibit): Fact[] => [
  ["Record", { text: exhibit.id, path: evidencePath(game.id, exhibit.id) }],
  ["Type", exhibit.type],
  ["Ruleset", exhibit.ruleset && { text: exhibit.ruleset, path: exhibit.rulesetPath }],
  ["Confidence", exhibit.confidence === undefined ? undefined : `${exhibit.confidence}%`],
  ["Place", exhibit.place],
  ["Coordinates", pointsName(exhibit.coordinates)],
  ["Date", exhibit.date?.text],
  ["Uncertainty", exhibit.uncertainty],
  ["Ages", exhibit.ages],
  ["Genders", exhibit.genders],
  ["Social status", exhibit.socialStatus],
  ["Spaces", exhibit.spaces],
];
</script>

<Title
  title="Evidence for {game.name}"
  trail={[["games/", "Games"], [gamePath(game.id), game.name]]}
  subtitle={exhibits.length > 1 ? `${counted(exhibits.length, "record")}, the oldest first` : undefined}
>
  {#if has("contribute/")}<a class="button" href={to(`contribute/?${new URLSearchParams({ name: game.name })}`)}>Add a record</a>{/if}
</Title>

{#if exhibits.length > FEW}
  <details><summary>List of the records</summary><EvidenceTable {exhibits} /></details>
{/if}

<EvidenceMap {game} {exhibits} />

{#each exhibits as exhibit}
  <Section id={exhibit.id} title={exhibit.place ?? exhibit.type} note={dateName(exhibit.date) ?? "Undated"}>
    {#each [["Content", exhibit.content], ["What it says of the rules", exhibit.rules]] as [label, text]}
      {#if text}<div class="prose"><h3 class="eyebrow">{label}</h3><Text {text} /></div>{/if}
    {/each}
    <Facts facts={factsOf(exhibit)} missing="Not recorded" />
    <Works works={exhibit.works} label="Sources" />
    <Provenance of={exhibit} />
  </Section>
{:else}
  <p class="notice">No evidence for this game is recorded yet.</p>
{/each}

<style>
.prose { margin-bottom: 1.25rem; }
h3 { margin-bottom: 0.2rem; font-size: 0.68rem; }
</style>
