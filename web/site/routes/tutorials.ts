import { renderMarkdown, summaryOf } from "../../lud/markdown.js";
import { studioPath } from "../../studio/keeping/links.js";
import { isWholeGame, pathOf } from "../pages/tutorials/paths.js";
import Tutorial from "../pages/tutorials/Tutorial.svelte";
import Tutorials from "../pages/tutorials/Tutorials.svelte";
import { page, type Site } from "../route.js";

const FOLDER = "docs/tutorials";
const UP = { title: "Tutorials", path: "tutorials/" };

async function gamesIn(markdown: string): Promise<Map<string, string>> {
  const games = new Map<string, string>();
  for (const block of renderMarkdown(markdown, () => undefined))
    if ("lud" in block && isWholeGame(block.lud))
      games.set(block.lud, await studioPath({ text: block.lud, options: [] }));
  return games;
}

/** The folder's README lists the tutorials in their order. */
export default function* (site: Site) {
  const index = site.read(`${FOLDER}/README.md`);
  const tutorials = Array.from(index.matchAll(/\]\(([\w-]+)\.md\)/g), ([, name]) => {
    const file = `${FOLDER}/${name}.md`;
    const text = site.read(file);
    return { file, text, path: `${UP.path}${name}/`, ...summaryOf(text) };
  });
  const { lead } = summaryOf(index);
  yield page(Tutorials, { ...UP, description: lead, props: () => ({ lead, tutorials }) });
  for (const [at, { file, text, path, title, lead }] of tutorials.entries())
    yield page(Tutorial, {
      path,
      title,
      description: lead,
      props: async () => ({
        text,
        pathOf: (target) => pathOf(site, file, target),
        games: await gamesIn(text),
        up: UP,
        next: tutorials.at(at + 1),
      }),
    });
}
