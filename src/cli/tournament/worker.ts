/** One worker of `astragal tournament`. */
import workerpool from "workerpool";
import { referee } from "../../analysis/tournament/referee.js";
import { type Game, LudError, saveMatch } from "../../index.js";
import { compileRecipe, type Recipe } from "../load.js";
import { seatPlayer } from "../players/seat.js";
import type { Finished, Job } from "./pool.js";

/** A tournament may span more games than memory holds. */
const GAMES_KEPT = 16;

const games = new Map<number, Game>();

async function gameOf(number: number, recipe: Recipe): Promise<Game> {
  const game = games.get(number) ?? (await compileRecipe(recipe));
  games.set(number, game);
  const [oldest] = games.keys();
  if (games.size > GAMES_KEPT) games.delete(oldest);
  return game;
}

workerpool.worker({
  async play({ fixture, recipe, agents, allowance }: Job): Promise<Finished> {
    const { seats, seed, seatSeeds } = fixture;
    try {
      const match = (await gameOf(fixture.game, recipe)).start({ seed });
      const players = seats.map((agent, i) =>
        seatPlayer(agents[agent], allowance, { seat: i + 1, seed: seatSeeds[i] }),
      );
      return { outcome: await referee(match, players), saved: saveMatch(match) };
    } catch (error) {
      if (!(error instanceof LudError)) throw error;
      return { outcome: { moves: 0, fault: error.message } };
    }
  },
});
