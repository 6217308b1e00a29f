import type { PartName } from "@/lib/server/privacy/record";
import { cellText as cellInWords } from "./record-columns";

export const LEFT_OUT =
  "Left out are the keys that would let a reader in (the picture password, the card’s QR code and the family’s links), " +
  "parents’ email addresses, and who other children are. Times are UTC.";

export const PART_TITLES: Record<PartName, string> = {
  Pupil: "The pupil and their settings",
  Enrolment: "Classes",
  Family: "The family’s link and the teacher’s note",
  WeeklyMail: "Weekly emails",
  SignInLimit: "Wrong tries at signing in",
  LevelLeft: "Advice on their level that the teacher set aside",
  Separation: "Kept apart from a classmate",
  Grouping: "Saved groups that they are in",
  Invitation: "Invitations to play",
  Participant: "Lessons",
  Assignment: "Homework",
  PupilFact: "Number facts",
  SecureDay: "Facts made secure, by day",
  PupilRating: "Difficulty reached",
  RatingDay: "Difficulty reached, by day",
  Seat: "Games",
  DayTotal: "Totals by day",
  SkillTotal: "Skills by day",
  Mistake: "Mistakes",
};

export const ONLY_IN_JSON = "The JSON file also has ids, printed homework sheets and the program’s working figures.";

/**
 * A title made from the column's own name: "practisedMs" is "Practised (ms)".
 * @public
 */
export function columnTitle(column: string): string {
  const words = column.replace(/Ms$/, " (ms)").replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * A value as it is stored, to go under `columnTitle`. Only games and modes are put into words.
 * @public
 */
export function cellText(column: string, value: unknown): string {
  if (typeof value !== "object" || value === null || value instanceof Date) {
    return cellInWords(column === "game" || column === "mode" ? column : "", value);
  }
  return Object.entries(value)
    .map(([key, inner]) => cellText(key, inner))
    .join(", ");
}

/** @public */
export { isForReaders } from "./record-columns";
