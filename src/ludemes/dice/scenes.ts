/** The dice with which this family's examples are shown. A die with one face always rolls the same. */

export const loaded = (...pips: number[]) => ({
  equipment: `(piece "Disc" Each) (dice d:1 facesByDie:{${pips.map((face) => `{${face}}`).join(" ")}} num:${pips.length})`,
});
