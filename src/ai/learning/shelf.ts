/** The models that are kept with a game for all its agents, in memory and from one run of a program to the next. */
import type { Game } from "../../engine/index.js";
import { loadModel, saveModel } from "./file.js";
import { identityOf, type Model, ModelError } from "./model.js";

/** A cache of the files of models. It may lose or refuse any, which only costs time. */
export interface ModelCache {
  read(key: string): Promise<Uint8Array | undefined>;
  write(key: string, bytes: Uint8Array<ArrayBuffer>): Promise<void>;
}

const models = new WeakMap<Game, Model>();
const caches = new WeakMap<Game, { readonly cache: ModelCache; found?: Promise<Model | undefined> }>();

/** Throws `ModelError` if it is for another game. */
export function useModel(game: Game, model: Model): void {
  model.lessonsFor(game);
  models.set(game, model);
}

export const modelOf = (game: Game): Model | undefined => models.get(game);

/** Only agents that go by the clock read it, since the others must play the same way on every machine. */
export function useModelCache(game: Game, cache: ModelCache): void {
  if (!caches.has(game)) caches.set(game, { cache });
}

function keyOf(game: Game): string {
  const { rules, asLudii } = identityOf(game);
  return `${rules.replace(/\W/g, "")}${asLudii ? "-as-ludii" : ""}.model`;
}

async function find(game: Game, cache: ModelCache): Promise<Model | undefined> {
  const bytes = await cache.read(keyOf(game));
  try {
    return bytes && loadModel(bytes, game);
  } catch (error) {
    if (error instanceof ModelError) return undefined;
    throw error;
  }
}

export function cachedModel(game: Game): Promise<Model | undefined> | undefined {
  const entry = caches.get(game);
  if (entry) entry.found ??= find(game, entry.cache);
  return entry?.found;
}

/** Puts a model in the game's cache, if it has one, unless that holds one with more training. */
export async function cacheModel(game: Game, model: Model): Promise<void> {
  const cache = caches.get(game)?.cache;
  // A model that has not been through the gate is only the guess.
  if (!cache || model.curves.every((curve) => curve.length === 0)) return;
  if (model.positions > ((await find(game, cache))?.positions ?? 0)) await cache.write(keyOf(game), saveModel(model));
}
