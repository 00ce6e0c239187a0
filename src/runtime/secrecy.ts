/** What a game's views may show, as far as the text of its rules settles it. Plain data. */
export interface Secrecy {
  /** The variables that no secret can reach. The one without a name is `undefined`. */
  readonly openVariables: readonly (string | undefined)[];
  /** Whether no secret can reach the players' phases. */
  readonly isPhaseOpen: boolean;
  /** Whether the rules set a trump suit, and no secret can reach it. */
  readonly isTrumpOpen: boolean;
  /** The marks that may be hidden on a piece that was picked in secret, so that a 0 must look like a hidden one. */
  readonly blurredMarks: readonly string[];
  /** The fields of a move that may be worked out from a secret. */
  readonly secretFields: readonly string[];
  /** The shapes of the effects that may store a choice where it cannot be seen. */
  readonly concealingShapes: readonly number[];
}

export const NO_SECRETS: Secrecy = {
  openVariables: [],
  isPhaseOpen: true,
  isTrumpOpen: false,
  blurredMarks: [],
  secretFields: [],
  concealingShapes: [],
};
