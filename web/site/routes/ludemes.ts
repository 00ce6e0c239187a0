import { DEFINES_PATH, FILES_PATH, HEADS, headPath, TYPES_PATH } from "../../../src/tooling/reference/index.js";
import Defines from "../pages/ludemes/Defines.svelte";
import Files from "../pages/ludemes/Files.svelte";
import Head from "../pages/ludemes/Head.svelte";
import Ludemes from "../pages/ludemes/Ludemes.svelte";
import Types from "../pages/ludemes/Types.svelte";
import { page } from "../route.js";

const props = () => ({});

export default function* () {
  const description = "Every ludeme of the game description language, with its signature and examples.";
  yield page(Ludemes, { path: "ludemes/", title: "Ludemes", description, islands: ["ludemes"], props });
  yield page(Defines, { path: DEFINES_PATH, title: "Standard defines", props });
  yield page(Types, { path: TYPES_PATH, title: "Types", props });
  yield page(Files, { path: FILES_PATH, title: "Parts of a file", props });
  for (const [head, ludemes] of HEADS)
    yield page(Head, { path: headPath(head), title: `(${head} …) · Ludemes`, props: () => ({ head, ludemes }) });
}
