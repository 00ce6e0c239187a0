/** From the rules and the record that the page sends to the game that is played. */

import { compile } from "../driver/compile.js";
import { editionOf } from "../engine/editions.js";
import type { Game } from "../engine/game.js";
import { rulesHash, type SavedMatch } from "../engine/saved.js";
import { type Choice, type Diagnostic, isSlip, LudError, outline } from "../language/index.js";
import type { Recording } from "../trials/replay.js";
import type { Rules, Setup } from "./protocol.js";

export interface Compiled {
  readonly game: Game;
  readonly slip?: Diagnostic;
  readonly isEarlier?: boolean;
}

/** Options that the rules no longer have are left out. */
function stillOffered({ text }: Rules, { ruleset, options }: Choice): Choice {
  const known = outline(text, { asLudii: true }).options.flatMap(({ items }) => items.map(({ id }) => id));
  return { ruleset, options: options?.filter((id) => known.includes(id)) };
}

export class Compiler {
  private last: { readonly key: string; readonly game: Game } | undefined;

  async gameFor(
    { rules, editions = [], choice, allowsSlips }: Omit<Setup, "seed">,
    recording?: Recording,
  ): Promise<Compiled> {
    const under = (rules: Rules) => {
      const wanted = recording ? { ...stillOffered(rules, choice ?? recording), asLudii: choice?.asLudii } : choice;
      return this.leniently(rules, wanted ?? {}, Boolean(allowsSlips || recording?.asLudii));
    };
    const earlier =
      recording?.format === "astragal-match" &&
      (await editionOf(recording, editions, async (text) => (await under({ text })).game));
    return earlier ? { game: earlier.game, isEarlier: true } : under(rules);
  }

  async wasPlayedBy(rules: Rules, saved: Recording & SavedMatch): Promise<boolean> {
    try {
      return rulesHash((await this.gameFor({ rules }, saved)).game) === saved.rules;
    } catch (error) {
      if (error instanceof LudError) return false;
      throw error;
    }
  }

  private async leniently(rules: Rules, choice: Choice, allowsSlips: boolean): Promise<Compiled> {
    try {
      return { game: await this.compile(rules, choice) };
    } catch (error) {
      const slip = allowsSlips && error instanceof LudError && error.diagnostics.find(isSlip);
      if (!slip) throw error;
      return { game: await this.compile(rules, { ...choice, asLudii: true }), slip };
    }
  }

  /** A new match of the same game keeps the module, and all that the agents have learnt. */
  private async compile(rules: Rules, { ruleset, options, asLudii = false }: Choice): Promise<Game> {
    const choice = { ruleset, options, asLudii };
    const key = JSON.stringify([rules, outline(rules.text, choice).chosen, asLudii]);
    const subgames = new Map(Object.entries(rules.subgames ?? {}));
    if (this.last?.key !== key)
      this.last = { key, game: await compile(rules.text, { ...choice, resolve: (name) => subgames.get(name) }) };
    return this.last.game;
  }
}
