/** From a packed game to a `Game`. Nothing here imports the compiler, so a page can do without its code. */
import { sampleWorld } from "../belief/index.js";
import { once } from "../board/index.js";
import { Game, SavedMatchError, type Unit } from "../engine/index.js";
import { read } from "../language/index.js";
import { type PackedManifest, readSubgame, unpackConstants, unpackEquipment, unseal } from "../manifest/index.js";

function refuseMode(_: Game, asLudii: boolean): never {
  const mode = asLudii ? "with Ludii's bugs" : "as its rules were written";
  const message = `This match was played ${mode}, and the game was packed otherwise. Compile its rules with asLudii: ${asLudii}.`;
  throw new SavedMatchError("other-rules", message);
}

/** The game that `game.pack()` gave. Rejects with a `PackedGameError` if it is damaged, or of another release. */
export async function loadGame(packed: {
  readonly manifest: PackedManifest;
  readonly bytes: Uint8Array | ArrayBuffer;
}): Promise<Game> {
  const { contents, binaries } = unseal(packed);
  const { origin } = contents;
  const modules = await Promise.all(binaries.map((bytes) => WebAssembly.compile(bytes)));
  // Play needs no text, so it is read only when something asks for it.
  const source = once(() => read(origin.text, origin.choice));
  const texts = new Map(origin.match?.texts);
  const units = contents.modules.map(({ manifest, equipment, constants }, i): Unit => {
    const call = origin.match?.subgames[i];
    return {
      ...{ manifest, bytes: binaries[i], module: modules[i], asLudii: origin.choice.asLudii ?? false },
      equipment: unpackEquipment(equipment),
      constants: unpackConstants(constants),
      source: call ? () => readSubgame(texts.get(call.name) ?? "", call, source()) : source,
    };
  });
  return Game.assemble(origin, source, units, { sampleWorld, inMode: refuseMode });
}
