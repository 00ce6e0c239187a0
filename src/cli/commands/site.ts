import { type Command, InvalidArgumentError } from "commander";
import type { Permission } from "../../node/outputs/index.js";
import { builtAssets, checkSite, findingsOf, openPortal, writeSite } from "../../node/site/index.js";
import { counted, number } from "../../render/words/index.js";
import { type CollectionFlags, withCollection, withCollectionFlags } from "../collection/flags.js";
import { withExamples, withForceFlag } from "../flags.js";
import { report, type Terminal } from "../terminal.js";

interface Flags extends CollectionFlags, Permission {
  readonly out: string;
  readonly base?: string;
  readonly json?: boolean;
}

function basePath(text: string): string {
  if (/[:?#\\]/.test(text)) throw new InvalidArgumentError("Give only the path, such as /museum/games/.");
  return `/${text}/`.replace(/\/+/g, "/");
}

export function addSite(program: Command, terminal: Terminal): void {
  const command = program
    .command("site")
    .description("write the portal as files for any static host")
    .requiredOption("--out <dir>", "the folder to write to; files of your own in it are kept")
    .option("--base <path>", "where the site will lie on its host; only the links of 404.html need it", basePath);
  withCollectionFlags(withForceFlag(command)).option("--json", "report as JSON");
  withExamples(command, "astragal site --out public", "astragal site --out public --games Ludii.jar --catalogue dlp");
  command.action(async (flags: Flags) => {
    builtAssets();
    const result = await withCollection(flags, terminal, async (collection, problems) => {
      // Before the findings, which take long.
      checkSite(flags.out, (await openPortal(collection)).resources, flags);
      const { resources } = await openPortal(collection, await findingsOf(collection, problems));
      const placed = resources.map((resource) =>
        resource.path === "404.html" ? { ...resource, content: () => resource.content(flags.base) } : resource,
      );
      const written = await writeSite(flags.out, placed, flags, (done, note) =>
        collection.options.onProgress?.(done, note),
      );
      return { out: flags.out, games: collection.games.length, ...written };
    });
    report(terminal, flags, result, ({ out, games, pages, files, bytes }) => {
      const size = `${counted(files, "file")}, ${number(bytes / 1e6, 1)} MB`;
      return `Wrote ${counted(pages, "page")} on ${counted(games, "game")} to ${out} (${size}).`;
    });
  });
}
