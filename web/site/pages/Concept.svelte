<script lang="ts">
import type { Concept } from "../../../src/catalogue/concepts/index.js";
import { slug } from "../../../src/catalogue/index.js";
import Cards from "../games/Cards.svelte";
import type { Card } from "../games/cards.js";
import Pending from "../games/Pending.svelte";
import { links } from "../links.js";
import Facts from "../parts/Facts.svelte";
import Title from "../parts/Title.svelte";
import { conceptPath, searchPath } from "../paths.js";
import { conceptName, counted, number } from "../words.js";

interface Props {
  concept: Concept;
  /** The narrower concepts from which it follows. */
  kinds: readonly Concept[];
  cards: readonly Card[];
  pending: boolean;
}

const { concept, kinds, cards, pending }: Props = $props();
const to = links();
const MOST_CARDS = 60;
</script>

<Title title={conceptName(concept.id)} trail={[["concepts/", "Concepts"], [`concepts/#${slug(concept.group)}`, concept.group]]} />
<p class="lead">{concept.meaning}</p>
<Facts facts={[["Identifier", concept.id], ["Follows from", kinds.map(({ id }) => ({ text: conceptName(id), path: conceptPath(id) }))]]} />

{#if pending}
  <Pending />
{:else if cards.length === 0}
  <p class="notice">No game of this collection shows it.</p>
{:else}
  <h2>{counted(cards.length, "game")}</h2>
  <Cards cards={cards.slice(0, MOST_CARDS)} />
  <p class="more">
    <a class="button" href={to(searchPath({ concept: concept.id }))}>
      {cards.length > MOST_CARDS ? `See all ${number(cards.length)}` : "Search among them"}
    </a>
  </p>
{/if}

<style>
.more { margin-top: 2rem; }
</style>
