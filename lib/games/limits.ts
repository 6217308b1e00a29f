/** No game seats more. */
export const MOST_SEATS = 6;
