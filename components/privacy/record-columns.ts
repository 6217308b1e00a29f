import { STATUS_NAMES, writeFact } from "@/components/charts/fact-words";
import { LEVEL_NAMES, PACE_NAMES } from "@/components/people/level-words";
import { yearName } from "@/components/people/year-words";
import { writeDuration } from "@/components/reports/figure-words";
import { PATTERN_WORDS } from "@/components/reports/pattern-words";
import { gameName, modeName } from "@/components/reports/query-words";
import { SKILL_NAMES } from "@/components/reports/skill-words";
import { FACTS } from "@/lib/learning/facts";
import { OPERATORS, SIGNS } from "@/lib/maths/operators";
import type { PartName } from "@/lib/server/privacy/record";

type Words = Partial<Record<string, string>>;

const SHARED_TITLES: Words = {
  name: "Name",
  class: "Class",
  day: "Day",
  game: "Game",
  mode: "Where",
  level: "Level",
  fact: "Fact",
  paired: "In a pair",
  rating: "Difficulty reached",
};

const TITLES: Partial<Record<PartName, Words>> = {
  Pupil: {
    avatar: "Animal",
    pace: "Pace",
    operations: "Operations, if not the level’s own",
    targetCap: "Largest target, if not the level’s own",
    deckStage: "Largest card, as an early learner",
    doubles: "Doubles",
    speech: "Speech",
    largeText: "Larger text",
    highContrast: "High contrast",
    reducedMotion: "Reduced motion",
    sound: "Sound",
    stagedAt: "Operations and cards last decided",
    yearGroup: "Year group",
    movedUpAt: "Last moved up a year",
    createdAt: "Added to Numberyard",
  },
  Enrolment: { removedAt: "Removed", joinedAt: "Came from another class" },
  Family: {
    openedOn: "Link last opened",
    note: "Note",
    noteOn: "Note written",
    asks: "Times that emails were asked for",
    askedOn: "Day on which they were asked for",
    hasLink: "Has a link",
  },
  WeeklyMail: {
    askedAt: "Asked for",
    dueAt: "Next email",
    week: "Latest email",
    outcome: "How it went",
    failures: "Failed tries",
  },
  SignInLimit: { failures: "Wrong tries in a row", lastFailure: "Latest wrong try", blockedUntil: "Must wait until" },
  LevelLeft: { advice: "Advice", until: "Set aside until" },
  Invitation: { sent: "Sent by them", declined: "Turned down", expiresAt: "Ends" },
  Participant: {
    joinedAt: "Joined",
    waitingSince: "Waiting for a table since",
    tableNumber: "Table",
    botGames: "Games with a bot",
    takenOut: "Taken out",
    level: "Level for this lesson",
    ownLevel: "Their own level",
    warmedUp: "Did the warm-up",
    visitedAt: "Teacher last came over",
  },
  Assignment: {
    dueAt: "Due",
    goalKind: "Goal",
    goalCount: "How many",
    extendedTo: "Given until",
    excused: "Excused",
    startedAt: "Started",
    doneAt: "Done",
    onPaper: "Done on paper",
  },
  PupilFact: {
    status: "Now",
    tries: "Last three first tries",
    history: "Changes",
    answerMs: "Latest time in a warm-up",
  },
  SecureDay: { change: "Secure facts gained or lost" },
  PupilRating: { deals: "Puzzles that it rests on" },
  Seat: {
    createdAt: "Began",
    finishedAt: "Ended",
    seat: "Seat",
    struckOut: "Struck out by the teacher",
    tournamentResult: "Result in a tournament",
  },
  DayTotal: {
    attempts: "Answers",
    practisedMs: "Time practised",
    firstTries: "Sums at the first try",
    firstTriesRight: "Right first time",
    targetsMade: "Targets made",
    targetsHelped: "Targets made with help",
    targetsMissed: "Targets missed",
    recallTries: "Tries in memory games",
    recallRight: "Remembered",
  },
  SkillTotal: { skill: "Skill", tries: "Sums at the first try", triesRight: "Right first time" },
  Mistake: { pattern: "Looks like" },
};

/** Ids, and the program's own JSON, tell a reader nothing. */
export function isForReaders(column: string): boolean {
  return !/^(id|sheet|tally|profile|recent)$|Id$/.test(column);
}

/** Undefined for a column that nobody has named yet. */
export function columnTitle(part: PartName, column: string): string | undefined {
  return TITLES[part]?.[column] ?? SHARED_TITLES[column];
}

/** What is stored outlives any list of names, so an unknown value is shown as it is. */
function from(names: Words): (text: string) => string {
  return (text) => names[text] ?? text;
}

const statusName = from(STATUS_NAMES);

const TEXTS: Partial<Record<string, (text: string) => string>> = {
  game: gameName,
  mode: modeName,
  level: from(LEVEL_NAMES),
  ownLevel: from(LEVEL_NAMES),
  pace: from(PACE_NAMES),
  skill: from(SKILL_NAMES),
  status: statusName,
  fact: from(Object.fromEntries(FACTS.map((fact) => [fact.id, writeFact(fact)]))),
  pattern: from(Object.fromEntries(Object.entries(PATTERN_WORDS).map(([pattern, { name }]) => [pattern, name]))),
  operations: (signs) => OPERATORS.flatMap((operator) => (signs.includes(operator) ? SIGNS[operator] : [])).join(" "),
  tries: (tries) =>
    tries.replace(/([+-])(,|$)/g, (_, sign, more) => `${sign === "+" ? " right" : " wrong"}${more ? ", " : ""}`),
  history: (json) =>
    (JSON.parse(json) as [string, string][]).map(([day, status]) => `${day}: ${statusName(status)}`).join(", "),
};

const NUMBERS: Partial<Record<string, (value: number) => string>> = {
  yearGroup: yearName,
  seat: (seat) => String(seat + 1),
  practisedMs: writeDuration,
  answerMs: (ms) => `${(ms / 1000).toFixed(1)} s`,
};

export function cellText(column: string, value: unknown): string {
  if (typeof value === "string") return TEXTS[column]?.(value) ?? value;
  if (typeof value === "number") return NUMBERS[column]?.(value) ?? String(Math.round(value * 100) / 100);
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (value instanceof Date) return value.toISOString().slice(0, 19).replace("T", " ");
  if (typeof value !== "object" || value === null) return "";
  return Object.entries(value)
    .map(([key, inner]) => cellText(key, inner))
    .join(", ");
}
