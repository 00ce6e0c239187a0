/** An astragal, the knucklebone that was thrown before there were dice, in a square of 32. */
export const MARK =
  "M9 3.5c3 0 4.2 2.6 7 2.6s3.8-2.1 6.6-2.1c3 0 4.7 2.3 4.7 4.9 0 3.3-3.1 4.3-3.1 7.3s3.3 4 3.3 7.3c0 2.9-2.1 5-4.8 5-3 0-4-2.4-6.7-2.4s-3.9 2.1-6.7 2.1c-2.8 0-4.8-2.1-4.8-4.9 0-3.3 3.2-4.3 3.2-7.4S4.3 11.7 4.3 8.4C4.3 5.6 6.3 3.5 9 3.5Zm7 8.3c-1.7 0-2.7 1.9-2.7 4.3s1 4.3 2.7 4.3 2.7-1.9 2.7-4.3-1-4.3-2.7-4.3Z";

export const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><path fill="#b5532f" fill-rule="evenodd" d="${MARK}"/></svg>`;
