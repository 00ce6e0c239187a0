import StudioPage from "../pages/StudioPage.svelte";
import { GUIDE_PATH, pathOf } from "../pages/tutorials/paths.js";
import Tutorial from "../pages/tutorials/Tutorial.svelte";
import { page, type Site } from "../route.js";

const STUDIO = { title: "Studio", path: "studio/" };
const GUIDE = "docs/studio.md";

export default function* (site: Site) {
  const description = "Write or change a game's rules, play them at once, and measure what a change does.";
  yield page(StudioPage, { ...STUDIO, description, islands: ["studio"], layout: "wide", props: () => ({}) });
  yield page(Tutorial, {
    path: GUIDE_PATH,
    title: "Guide to the Studio",
    props: () => ({
      text: site.read(GUIDE),
      pathOf: (target) => pathOf(site, GUIDE, target),
      games: new Map(),
      up: STUDIO,
    }),
  });
}
