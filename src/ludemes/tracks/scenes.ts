/** The boards on which this family's examples are shown. */

const boardWith = (tracks: string) => ({ board: `(board (rectangle 2 4) {${tracks}})` });

export const TWO_LANES = boardWith(
  '(track "Track1" "0,E,End" P1 directed:True) (track "Track2" "7,W,End" P2 directed:True)',
);
export const RING = boardWith('(track "Ring" "0,E,N,W" loop:True)');
export const THERE_AND_BACK = {
  ...boardWith('(track "Track" {0 1 2 1 5 6} directed:True)'),
  start: '(place "Disc1" 0)',
};
