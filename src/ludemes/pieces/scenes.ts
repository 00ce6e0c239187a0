/** The positions in which this family's examples are shown. */

export const TWO_DISCS = { start: '(place "Disc1" 0) (place "Disc2" 5)' };
export const MARKED_DISC = { start: '(place "Disc1" 0 state:2 rotation:1 value:7)' };
export const TOWER = { start: '(place Stack items:{"Disc1" "Disc2" "Disc2"} 5)' };
export const HIDDEN_DISC = (what: string) => ({ start: `(place "Disc1" 5) (set Hidden ${what} at:5 to:P2)` });
