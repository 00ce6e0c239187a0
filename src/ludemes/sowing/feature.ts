/** The feature of a game that sows. */
export const SOWING = "sowing";
