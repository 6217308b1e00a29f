export { MOST_CARDS } from "@/lib/maths/card-limits";

export { MOST_SEATS } from "../limits";

/** G29: the ways that are kept for one pupil. */
export const MOST_WAYS = 30;

/** The characters in a step's result. The largest that eight cards can make has fifteen digits. */
export const LONGEST_ANSWER = 32;
