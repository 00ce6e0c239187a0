import { cardOf, conceptsOf, gamesByName } from "../games/cards.js";
import Concept from "../pages/Concept.svelte";
import Concepts from "../pages/Concepts.svelte";
import { conceptPath } from "../paths.js";
import { page, type Site } from "../route.js";
import { conceptName } from "../words.js";

export default function* (site: Site) {
  const { pending } = site;
  const concepts = [...site.taxonomy.values()];
  const gamesWith = (id: string) => gamesByName(site).filter((game) => conceptsOf(site, game).includes(id));
  yield page(Concepts, {
    path: "concepts/",
    title: "Concepts",
    description: "The ideas that games are made of, and the games that show each.",
    props: () => ({ pending, concepts: concepts.map((one) => ({ ...one, games: gamesWith(one.id).length })) }),
  });
  for (const concept of concepts)
    yield page(Concept, {
      path: conceptPath(concept.id),
      title: conceptName(concept.id),
      description: concept.meaning,
      props: () => ({
        concept,
        pending,
        kinds: concepts.filter(({ id }) => concept.from.includes(id)),
        cards: gamesWith(concept.id).map((game) => cardOf(site, game)),
      }),
    });
}
