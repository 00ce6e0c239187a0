/** What the actions in a move's record mean. In a record an action is a word that names it, then its stored operands. */
import type { SiteUse } from "../board/index.js";
import type { Description, SiteName } from "../runtime/index.js";
import { type Arithmetic, ON_NUMBERS } from "./arithmetic.js";

export type { Description, SiteName };

/** An action with its fixed operands filled in. */
export interface ActionForm {
  readonly name: string;
  readonly fixed: Readonly<Record<string, string | boolean>>;
  /** The names of the stored operands, in order. */
  readonly stored: readonly string[];
  readonly template: Template;
}

/** A `Description` in which each number is the place of a stored operand. A list is a text with such holes. */
export interface Template {
  readonly kind: string;
  readonly from?: SiteTemplate;
  readonly to?: SiteTemplate;
  /** Whether there is no `to` where it is -1 or repeats `from`, as in a selection of one site. */
  readonly isToOptional: boolean;
  readonly piece?: number;
  readonly detail?: number | readonly (string | number)[];
}

export interface SiteTemplate {
  readonly type: SiteUse;
  readonly operand: number;
}

/** Whether an optional `to` is left out. */
export const isLone = <Word>(on: Arithmetic<Word>, from: Word, to: Word): Word => on.or(on.eq(to, -1), on.eq(to, from));

export function fillTemplate(template: Template, values: ArrayLike<number>): Description {
  const { kind, isToOptional, piece, detail } = template;
  const [from, to] = [template.from, template.to].map(
    (hole) => hole && { type: hole.type, index: values[hole.operand] },
  );
  const lacksTo = isToOptional && to && isLone(ON_NUMBERS, from?.index ?? -1, to.index);
  const filled = (part: string | number) => (typeof part === "number" ? values[part] : part);
  return {
    kind,
    from,
    to: lacksTo ? undefined : to,
    piece: piece === undefined ? undefined : values[piece],
    detail: typeof detail === "number" ? values[detail] : detail?.map(filled).join(""),
  };
}

/** The mark that an action sets, if it is one that does. */
export const markSetBy = ({ name, fixed }: ActionForm): string | undefined =>
  name === "set trait" ? String(fixed.trait) : undefined;

export const spendsDice = ({ name }: ActionForm): boolean => name === "spend dice";

const PIECE_KINDS = ["move", "add", "promote", "remove", "select"];

/** Whether a move of this kind takes its numbers from its main action. Other kinds have theirs as their `detail`. */
export const handlesPieces = (kind: string): boolean => PIECE_KINDS.includes(kind);

/** For each number of a move, the operands of its main action that may hold it. A negative operand is not given. */
export function qualifyingOperands(stacked: boolean) {
  const ifStacked = (...names: string[]) => (stacked ? names : []);
  return {
    ...{ count: ["count"], level: ifStacked("levelFrom", "level"), toLevel: ifStacked("levelTo") },
    ...{ state: ["state"], rotation: ["rotation"], value: ["value"] },
  };
}
