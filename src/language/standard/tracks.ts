import { constant, type StandardDefine } from "./define.js";

/** The routes round "BackgammonBoard", named by the corner at which they start. They step over the bar. */
const BAR = {
  bottomRight: "12..7 5..0 13..18 20..25",
  topRight: "25..20 18..13 0..5 7..12",
  bottomLeft: "0..5 7..12 25..20 18..13",
  topLeft: "13..18 20..25 12..7 5..0",
};

/** The same routes round "TableBoard". */
const TABLE = {
  bottomRight: "11..0 12..23",
  topRight: "23..12 0..11",
  bottomLeft: "0..11 23..12",
  topLeft: "12..23 11..0",
};

const bothTracks = (first: string, second: string) =>
  `{(track "Track1" {${first}} P1 directed:True) (track "Track2" {${second}} P2 directed:True)}`;

const tracks = (name: string, doc: string, first: string, second: string): StandardDefine => ({
  name,
  parameters: ["optional last item of both tracks, usually End"],
  doc,
  body: bothTracks(`${first} #1`, `${second} #1`),
  example: { lud: `("${name}" End)` },
});

export const TRACKS: readonly StandardDefine[] = [
  tracks(
    "BackgammonTracks",
    "Opposed tracks that start at the right of a backgammon board.",
    BAR.bottomRight,
    BAR.topRight,
  ),
  tracks(
    "BackgammonTracksWithBar",
    "Opposed tracks that enter at the right from the bar.",
    `6 ${BAR.bottomRight}`,
    `19 ${BAR.topRight}`,
  ),
  tracks(
    "BackgammonTracksWithHands",
    "Opposed tracks that enter at the right from the hands.",
    `26 ${BAR.bottomRight}`,
    `27 ${BAR.topRight}`,
  ),
  tracks(
    "BackgammonTracksSameDirectionWithBar",
    "One route for both players, entered at the bottom left from the bar.",
    `6 ${BAR.bottomLeft}`,
    `19 ${BAR.bottomLeft}`,
  ),
  tracks(
    "BackgammonTracksSameDirectionWithHands",
    "One route for both players, entered at the top right from the hands.",
    `26 ${BAR.topRight}`,
    `27 ${BAR.topRight}`,
  ),
  tracks(
    "BackgammonTracksSameDirectionOppositeCorners",
    "Anticlockwise tracks that start at the bottom left and the top right.",
    BAR.bottomLeft,
    BAR.topRight,
  ),
  constant(
    "BackgammonTracksSameDirectionOppositeCornersWithBars",
    "Clockwise tracks that enter at the top left and the bottom right from the bar.",
    bothTracks(`6 ${BAR.topLeft}`, `19 ${BAR.bottomRight}`),
  ),
  tracks(
    "BackgammonTracksSameDirectionOppositeCornersWithBars2",
    "Anticlockwise tracks that enter at the top right and the bottom left from the bar.",
    `6 ${BAR.topRight}`,
    `19 ${BAR.bottomLeft}`,
  ),
  tracks(
    "TableTracksOpposite",
    "Opposed tracks that start at the left of a tables board.",
    TABLE.bottomLeft,
    TABLE.topLeft,
  ),
  tracks(
    "TableTracksOpposite2",
    "Opposed tracks that start at the right of a tables board.",
    TABLE.bottomRight,
    TABLE.topRight,
  ),
  tracks(
    "TableTracksOppositeWithHands",
    "Opposed tracks that enter a tables board at the left from the hands.",
    `24 ${TABLE.bottomLeft}`,
    `25 ${TABLE.topLeft}`,
  ),
  tracks(
    "TableTracksOppositeWithHands2",
    "Opposed tracks that enter a tables board at the right from the hands.",
    `24 ${TABLE.bottomRight}`,
    `25 ${TABLE.topRight}`,
  ),
  tracks(
    "TableTracksSameDirectionOppositeCorners",
    "Clockwise tracks that start at the bottom right and the top left of a tables board.",
    TABLE.bottomRight,
    TABLE.topLeft,
  ),
  tracks(
    "TableTracksSameDirectionWithHands",
    "One route round a tables board for both players, entered at the bottom left from the hands.",
    `24 ${TABLE.bottomLeft}`,
    `25 ${TABLE.bottomLeft}`,
  ),
];
