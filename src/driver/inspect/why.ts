/** Why a move is legal, or why it is not. */
import { type Match, type Move, movesFitting, splitNotation, stemOf } from "../../engine/index.js";
import { type Blame, findBlames } from "./blame.js";
import { Inspector, type Lister, recordOf, replayOn } from "./inspector.js";
import { originOf } from "./origin.js";
import { type Evaluation, offersOf, within } from "./recorder.js";
import { few, Narrator, type TraceStep } from "./steps.js";
import { type Target, targetOf } from "./target.js";

export interface Reason {
  readonly text: string;
  readonly steps: readonly TraceStep[];
}

export interface Explanation {
  readonly isLegal: boolean;
  readonly summary: string;
  readonly reasons: readonly Reason[];
}

const MOST_RULES = 8;

const notations = (moves: readonly Move[]) => few([...new Set(moves.map(({ notation }) => notation))]);

function reasonOf({ overruled, dropper }: Blame, list: Lister, narrator: Narrator, target: Target): Reason {
  const { recorder, moves } = list({ overruled, opens: (address) => overruled.has(address) });
  const all = [...within(recorder.root)];
  const steps = all.flatMap((one) => {
    const answer = overruled.get(one.address);
    if (answer === undefined) return [];
    const step = narrator.step(one);
    const joint = one.probe.kind === "sites" ? "without" : "and not";
    return step.kind === "value"
      ? { ...step, result: `${step.result}, ${joint} ${narrator.site(answer - 1, one)}` }
      : step;
  });
  const these = steps.length === 1 ? "this" : "all of these";
  const rule = all.find(({ address }) => address === dropper);
  if (!rule) return { text: `But for ${these}, ${notations(moves.filter(target.fits))} would be legal:`, steps };
  const result = `leaves it out, and gives ${few(offersOf(rule).flatMap(({ move }) => move?.notation ?? [])) || "nothing"}`;
  const values = [rule.probe.ludeme?.doc.replaceAll("`", "") ?? ""];
  const dropping: TraceStep = { kind: "rule", ...narrator.heading(rule), result, values, steps: [] };
  const text =
    steps.length > 0 ? "It is not offered, and would be left out if it were:" : "It is offered, but left out:";
  return { text, steps: [...steps, dropping] };
}

/** The innermost rules that ran for the site that the move starts from, each with what it did there. */
function rulesTried(root: Evaluation, narrator: Narrator, { from, to, isBare }: Target): TraceStep[] {
  const start = from ?? (isBare ? to : undefined);
  const isOurs = ({ registers }: Evaluation) => !start || (registers.from ?? -1) < 0 || registers.from === start.index;
  const isRule = ({ probe }: Evaluation) => probe.kind === "rule" && probe.mode === "list";
  const innermost = [...within(root)].filter((one) => isRule(one) && [...within(one)].filter(isRule).length === 1);
  const visited = (rule: Evaluation) => new Set(rule.children.filter(isRule).map((one) => one.registers.from ?? -1));
  const passing = [...within(root)].filter(
    (one) => start && isRule(one) && one.probe.ludeme?.name === "forEach Piece" && !visited(one).has(start.index),
  );
  const passed = passing.map((rule): TraceStep => {
    const sites = few([...visited(rule)].map((site) => narrator.site(site, rule)));
    const result = `does not visit ${start?.label}`;
    return { kind: "rule", ...narrator.heading(rule), result, values: [`it visits ${sites || "no site"}`], steps: [] };
  });
  const ran = innermost
    .filter((rule) => isOurs(rule) && !passing.includes(rule))
    .map((rule): TraceStep => {
      const given = offersOf(rule).flatMap(({ move }) =>
        move && (!from || move.from?.label === from.label) ? move : [],
      );
      const tests = rule.children.filter((one) => one.probe.kind === "test" && isOurs(one));
      const tested = new Set(
        tests.map(({ registers }) => registers.to ?? -1).filter((site) => site >= 0 && site !== rule.registers.to),
      );
      const values = tested.size > 0 ? [`it tests ${few([...tested].map((site) => narrator.site(site, rule)))}`] : [];
      const result = `gives ${notations(given) || (from ? `nothing from ${from.label}` : "nothing")}`;
      return { kind: "rule", ...narrator.heading(rule), result, values, steps: [] };
    });
  return [...new Map([...passed, ...ran].map((step) => [JSON.stringify(step), step])).values()];
}

function factsOf(match: Match, { from, to, isBare }: Target): string {
  const { game, mover, position } = match;
  const { phases, fields } = game.manifest;
  const site = from ?? (isBare ? to : undefined);
  const top = match.pieces().findLast((piece) => piece.site.label === site?.label);
  const phase = phases.length > 1 ? `, in phase "${phases[position.state.get(fields.phase, mover)]}"` : "";
  const there = site ? `${site.label} ${top ? `holds ${top.piece}` : "is empty"}. ` : "";
  return `${there}Player ${mover} is to move${phase}.`;
}

/** Asks about a move in the position that a match has reached. A site alone stands for any move from or onto it. */
export async function explainMove(match: Match, move: Move | string): Promise<Explanation> {
  const typed = (typeof move === "string" ? move : move.notation).trim();
  const inspector = await Inspector.of(match.game);
  const refusal = (summary: string, ...reasons: Reason[]) => ({ isLegal: false, summary, reasons });
  if (typed === "") return refusal("No move is named.");
  if (match.isOver) return refusal(`${typed} is not legal: the game is over.`);
  const again = replayOn(inspector.game, match);
  const [list, narrator] = [inspector.listerAt(again.position), new Narrator(inspector)];
  const target = targetOf(inspector.game, typed);

  const alike = again.legalMoves().filter(target.fits);
  const ending = typed.slice(splitNotation(typed).stem.length);
  const legal = ending ? alike.slice(0, 1).flatMap((one) => movesFitting(alike, stemOf(one) + ending)) : alike;
  if (legal.length > 0) {
    const [first] = legal;
    const steps = originOf(list, narrator, recordOf(again.position, first));
    const text = steps.length > 0 ? `This is how ${first.notation} is offered:` : "The language itself offers it.";
    const summary = `${notations(legal)} ${legal.length > 1 ? "are" : "is"} legal.`;
    return { isLegal: true, summary, reasons: [{ text, steps }] };
  }
  if (alike.length > 0) return refusal(`${typed} is not legal, but these are: ${notations(alike)}`);
  if (target.unknown)
    return refusal(`${typed} is not legal: no site that can hold a piece is called ${target.unknown}.`);

  const what = target.isBare ? `No move at ${target.to?.label} is legal` : `${typed} is not legal`;
  const { blames, isWhole } = findBlames(list, target);
  const facts = factsOf(again, target);
  const reasons = blames.map((blame) => reasonOf(blame, list, narrator, target));
  if (reasons.length > 0)
    return refusal(
      `${what}. ${facts}`,
      ...reasons.map((one, i) =>
        i > 0 ? { ...one, text: `Or else: ${one.text[0].toLowerCase()}${one.text.slice(1)}` } : one,
      ),
    );
  const cut = isWhole ? "" : " The rules make too many tests to try them all, so one may yet be to blame.";
  const summary = `${what}: no rule offers it. ${facts}${cut}`;
  if (!target.to) return refusal(summary, { text: `The legal moves are: ${notations(again.legalMoves())}`, steps: [] });
  const tried = rulesTried(list().recorder.root, narrator, target);
  const of = target.from ? ` for ${target.from.label}` : "";
  const some = tried.length > MOST_RULES ? `${MOST_RULES} of the ${tried.length}` : "the";
  const text =
    tried.length > 0 ? `These are ${some} rules that are tried${of}:` : `No rule is tried${of || " for it"}.`;
  return refusal(summary, { text, steps: tried.slice(0, MOST_RULES) });
}
