/** The folder of `--matches`. Each analysis has its rules beside its matches, where `replay` looks for them. */
import { join } from "node:path";
import { type Analysis, analysesOf, type Comparison } from "../../analysis/index.js";
import { slug } from "../../catalogue/index.js";
import { filesUnder } from "../files.js";
import { fileNameFor } from "../load.js";
import { receipted } from "../outputs/kinds.js";
import type { Output, OutputKind, Target } from "../outputs/overwrite.js";

type Subject = Pick<Analysis, "game" | "label" | "texts">;

const KIND = receipted("analysis matches", "known as an unchanged file of --matches");

/** Also takes a match of the game that begins with `opening`, unless someone has made notes on it. */
function matchKind(game: string, opening: string): OutputKind {
  const isOfGame = (text: string) =>
    text.startsWith(opening) && text.includes(`\n  "game": ${JSON.stringify(game)},`) && !text.includes('\n  "notes":');
  return { ...KIND, isOwn: (content) => KIND.isOwn(content) || isOfGame(content.toString()) };
}

const ANY_MATCH = '{\n  "format": "astragal-match",';
/** Matches of version 1 have no receipts. */
const FIRST_VERSION = `${ANY_MATCH}\n  "version": 1,`;

const folderOf = (root: string, subjects: readonly Subject[], i: number) =>
  subjects.length > 1 ? join(root, `${i + 1}-${slug(subjects[i].label)}`) : root;

function rulesIn(folder: string, { game, texts }: Subject): Output[] {
  const rules = texts ? [...Object.entries(texts.subgames), [game, texts.rules]] : [];
  const files = new Map(rules.map(([name, text]) => [join(folder, fileNameFor(name)), text]));
  return Array.from(files, ([file, content]) => ({ file, content, kind: KIND, isInTree: true }));
}

/** The files that a run may come to write. Whether a match that is there will be written again is known only then. */
export function matchTargets(root: string, subjects: readonly Subject[]): Target[] {
  return subjects.flatMap((subject, i) => {
    const folder = folderOf(root, subjects, i);
    const matches = filesUnder(folder, /^(typical|failed-\d+)\.json$/, 0);
    const kind = matchKind(subject.game, ANY_MATCH);
    return [...rulesIn(folder, subject), ...matches.map((file) => ({ file, kind }))];
  });
}

export function matchFiles(root: string, result: Analysis | Comparison): Output[] {
  const analyses = analysesOf(result);
  return analyses.flatMap((analysis, i) => {
    const folder = folderOf(root, analyses, i);
    const kind = matchKind(analysis.game, FIRST_VERSION);
    const failed = analysis.failures.map(({ match }, n) => [`failed-${n + 1}`, match] as const);
    const matches = [["typical", analysis.typical?.match] as const, ...failed].flatMap(([name, match]) => {
      const file = join(folder, `${name}.json`);
      return match ? { file, content: `${JSON.stringify(match, null, 2)}\n`, kind, isInTree: true } : [];
    });
    return [...rulesIn(folder, analysis), ...matches];
  });
}
