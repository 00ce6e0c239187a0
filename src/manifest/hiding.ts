/** What hides what, and what is left to see of a piece. */
import { HIDINGS, MARKS, type Mark } from "./abi.js";
import type { Arithmetic } from "./arithmetic.js";
import type { Equipment } from "./equipment.js";

export type Hiding = (typeof HIDINGS)[number];

/** Stands for a number that is hidden. */
export const UNSEEN = -(2 ** 31);

/** Any of these hides which kind a piece is. */
export const HIDES_KIND = ["hidden", "hiddenWhat"] as const;
/** Any of these, on the site of a die, hides its throw. */
export const HIDES_THROW = [...HIDES_KIND, "hiddenState"] as const;
const HIDES_MARK = { state: "hiddenState", rotation: "hiddenRotation", value: "hiddenValue" } as const;

/** The kind that a hidden piece is supposed to be instead, to learn which moves depend on it. */
export const otherKind = <Word>(on: Arithmetic<Word>, what: Word, { pieces }: Equipment): Word =>
  on.add(on.rem(what, Math.max(1, pieces.length - 1)), 1);

/** The name under which the suit that is trumps is among the variables. */
export const TRUMP_SUIT = "trump suit";

/** The name of each kind of piece without its owner. */
export const stemsOf = ({ pieces }: Equipment): string[] =>
  pieces.map(({ name, owner }) => name.replace(new RegExp(`${owner}$`), ""));

/** For each kind of piece, the first that has its name apart from the owner. */
export const namesakesOf = (equipment: Equipment): number[] =>
  stemsOf(equipment).map((stem, _, stems) => stems.indexOf(stem, 1));

/**
 * For each aspect of a piece, the others that hide it too. Marks often go with the kind of a piece, as a rank does, and so
 * does the size of a pile.
 */
export function veilsOf(counted: boolean): Readonly<Record<Hiding, readonly Hiding[]>> {
  const identity = ["hiddenWhat", "hiddenWho"] as const;
  return {
    ...{ hidden: [], hiddenWhat: [], hiddenWho: [], hiddenCount: counted ? ["hiddenWhat"] : [] },
    ...{ hiddenState: identity, hiddenRotation: identity, hiddenValue: identity },
  };
}

/** One level of a slot. `what` is 0 without a piece, and any number is `UNSEEN` if it is hidden. */
export type Glimpse<Word = number> = Record<"what" | "owner" | "count" | Mark, Word>;

/** One level of a slot as it is. */
export interface Truth<Word> extends Readonly<Glimpse<Word>> {
  /** See `namesakesOf`. */
  readonly namesake: Word;
  /** A bit for each of `HIDINGS` that holds for the viewer. */
  readonly hidings: Word;
  /** 1, or 0 for a viewer who sees everything. */
  readonly isPlayer: Word;
}

const bitsOf = (hidings: readonly Hiding[]) => hidings.reduce((bits, one) => bits | (1 << HIDINGS.indexOf(one)), 0);

/** The observation function of a game: what shows of a level that is not hidden outright. A `blurred` mark hides its 0. */
export function glimpsing<Word>(on: Arithmetic<Word>, counted: boolean, blurred: readonly string[]) {
  const veils = veilsOf(counted);
  const aspect = (hiding: Hiding) => ({ own: bitsOf([hiding]), veils: bitsOf(veils[hiding]) });
  const [what, who, count] = [aspect("hiddenWhat"), aspect("hiddenWho"), aspect("hiddenCount")];
  const [state, rotation, value] = MARKS.map((name) => ({
    ...aspect(HIDES_MARK[name]),
    isBlurred: blurred.includes(name),
  }));
  const shown = (truth: Truth<Word>, { own, veils }: typeof what, number: Word) => {
    const ofPiece = on.select(on.and(truth.hidings, own | veils), UNSEEN, number);
    return on.select(truth.what, ofPiece, on.select(on.and(truth.hidings, own), 0, number));
  };
  const marked = (truth: Truth<Word>, mark: typeof state, number: Word) => {
    const seen = shown(truth, mark, number);
    if (!mark.isBlurred) return seen;
    return on.select(on.select(truth.what, on.and(truth.isPlayer, on.eq(seen, 0)), 0), UNSEEN, seen);
  };
  return (truth: Truth<Word>): Glimpse<Word> => {
    const owner = shown(truth, who, truth.owner);
    return {
      what: shown(truth, what, on.select(on.eq(owner, UNSEEN), truth.namesake, truth.what)),
      owner,
      count: shown(truth, count, truth.count),
      state: marked(truth, state, truth.state),
      rotation: marked(truth, rotation, truth.rotation),
      value: marked(truth, value, truth.value),
    };
  };
}

const marksOf = <Word>(on: Arithmetic<Word>, { state, rotation, value }: Glimpse<Word>) =>
  on.or(on.or(state, rotation), value);

/** Not 0 if a level shows anything at all. */
export const showsAny = <Word>(on: Arithmetic<Word>, glimpse: Glimpse<Word>): Word =>
  on.or(on.or(glimpse.what, glimpse.count), marksOf(on, glimpse));

/** The count that a player is told of a level, and whether they are told of it: as a piece, or as a marked site. */
export function reportOf<Word>(on: Arithmetic<Word>, glimpse: Glimpse<Word>, counted: boolean) {
  const ofPiece = counted ? glimpse.count : on.select(on.eq(glimpse.count, UNSEEN), UNSEEN, 1);
  const count = on.select(glimpse.what, ofPiece, 0);
  return { count, isTold: on.select(glimpse.what, count, marksOf(on, glimpse)) };
}
