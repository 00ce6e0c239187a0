/** The file in which a sitting keeps its match. Its own earlier output is that match, and no other. */
import { isDeepStrictEqual } from "node:util";
import type { Match, Note } from "../../engine/index.js";
import { parseSavedMatch, type SavedMatch, SavedMatchError, saveMatch } from "../../engine/index.js";
import { decode } from "../../language/index.js";
import { type OutputKind, type Permission, writeOutputs } from "../outputs/overwrite.js";

/** Whether `later` holds all that `earlier` does: the same rules and deal, its moves, and its notes. */
function continues(later: SavedMatch, earlier: SavedMatch): boolean {
  const startOf = ({ game, rules, options, draws = [] }: SavedMatch) => [game, rules, options, draws];
  return (
    isDeepStrictEqual(startOf(later), startOf(earlier)) &&
    earlier.moves.every((move, i) => isDeepStrictEqual(move, later.moves[i])) &&
    (earlier.notes ?? []).every((note) => later.notes?.some((other) => isDeepStrictEqual(note, other)))
  );
}

function matchIn(content: Buffer): SavedMatch | undefined {
  try {
    return parseSavedMatch(decode(content));
  } catch (error) {
    if (error instanceof SavedMatchError) return undefined;
    throw error;
  }
}

export class SaveFile {
  private written: string | undefined;

  /** `loaded` is the match as `--load` read it. `force` holds for the first write alone. */
  constructor(
    readonly file: string,
    private readonly permission: Permission,
    private readonly loaded?: SavedMatch,
  ) {}

  write(match: Match, notes: readonly Note[]): void {
    const { file, written, loaded } = this;
    const saved = saveMatch(match, notes);
    const content = `${JSON.stringify(saved, null, 2)}\n`;
    const kind: OutputKind = {
      name: "a save of this match. To go on with a saved match, name it with --load",
      isOwn(bytes) {
        if (bytes.toString() === written) return true;
        const found = matchIn(bytes);
        return found !== undefined && [saved, loaded ?? saved].some((own) => continues(own, found));
      },
    };
    const { force, inputs } = this.permission;
    writeOutputs([{ file, kind, content }], { inputs, force: force && written === undefined });
    this.written = content;
  }
}
