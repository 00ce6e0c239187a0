import Home from "../pages/Home.svelte";
import { page, type Site } from "../route.js";

export default function* (site: Site) {
  yield page(Home, { path: "", title: "Astragal", props: () => ({ games: site.games.length }) });
}
