import { foldersOf } from "../folders.js";
import { pathOf } from "../pages/tutorials/paths.js";
import { file, page, type Site } from "../route.js";
import Report from "../studies/Report.svelte";
import Studies from "../studies/Studies.svelte";
import Study from "../studies/Study.svelte";

const FILES = ["experiment.yaml", "result.json"];

/** The plotting library and the compiler are slow to start, and no other page needs them. */
async function reportOn(json: string) {
  const { parseResult, reportOf } = await import("../../../src/analysis/report/index.js");
  return reportOf(parseResult(json));
}

export default function* (site: Site) {
  const studies = foldersOf(site, "studies", FILES);
  const description = "Questions about games, answered by letting programs play them.";
  yield page(Studies, { path: "studies/", title: "Studies", description, props: () => ({ description, studies }) });
  for (const study of studies) {
    const { path, title, lead } = study;
    yield page(Study, {
      path,
      title,
      description: lead,
      props: () => ({
        study,
        experiment: site.read(`${path}experiment.yaml`),
        pathOf: (target) => (FILES.includes(target) ? path + target : pathOf(site, `${path}README.md`, target)),
      }),
    });
    yield page(Report, {
      path: `${path}report/`,
      title: `The report on ${title}`,
      props: async () => ({ study, report: await reportOn(site.read(`${path}result.json`)) }),
    });
    for (const name of FILES) yield file(path + name, () => site.read(path + name));
  }
}
