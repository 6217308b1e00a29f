import { tzOffset } from "@date-fns/tz";
import { LEVEL_NAMES } from "@/components/people/level-words";
import type { Attempt } from "@/lib/learning/attempts";
import { MINUTE_MS } from "@/lib/learning/durations";
import type { Share } from "@/lib/learning/figures";
import type { SkillShares } from "@/lib/learning/insight/skill-shares";
import { SKILLS } from "@/lib/learning/skills";
import type { StoredAttempt } from "@/lib/server/reports/attempts";
import type { PupilSummary } from "@/lib/server/reports/class-report";
import { attemptWords } from "./attempt-words";
import { gameName, modeName } from "./query-words";
import { SKILL_NAMES } from "./skill-words";

/** Null is an empty cell: no data is not zero. */
export type CsvRow = (string | number | null)[];

const LEVELS: Partial<Record<string, string>> = LEVEL_NAMES;
const KINDS: Record<Attempt["kind"], string> = { step: "Sum", target: "Target", call: "Call", flip: "Flip" };

const shareColumns = (name: string): string[] => [name, `${name}: out of`, `${name}: %`];
const shareCells = ({ part, whole, percent }: Share): CsvRow =>
  whole > 0 ? [part, whole, percent] : [null, null, null];
const yesOrNo = (value: boolean): string => (value ? "Yes" : "No");

export const PUPIL_COLUMNS: CsvRow = [
  ...["Pupil", "In the class", "Year group", "Level", "Last played", "Secure facts", "Seconds practised"],
  ...["Right first time", "Targets made", "Recall", ...SKILLS.map((skill) => SKILL_NAMES[skill])].flatMap(shareColumns),
];

export function pupilRow(pupil: PupilSummary, skills: SkillShares): CsvRow {
  const { rightFirstTime, targetsMade, recall, practisedMs } = pupil.figures;
  return [
    ...[pupil.name, yesOrNo(!pupil.removed), pupil.yearGroup, LEVEL_NAMES[pupil.level], pupil.lastPlayed],
    ...[pupil.secureFacts, practisedMs === null ? null : practisedMs / 1000],
    ...[rightFirstTime, targetsMade, recall, ...SKILLS.map((skill) => skills[skill])].flatMap(shareCells),
  ];
}

export const ATTEMPT_COLUMNS: CsvRow = [
  ...["Pupil", "Date", "Time", "Moment (UTC)", "Game", "Where", "Level", "Kind", "Asked and answered", "Details"],
  ...["Outcome", "First try", "With help", "In a pair", "Hints", "Seconds practised"],
];

/** A sum stays in one cell with its signs, since a spreadsheet would take a lone "3/4" or "7, 8, 3" for a date. */
export function attemptRow(listed: StoredAttempt, name: string, timeZone: string): CsvRow {
  const { at, day, game, mode, level, attempt, paired, practisedMs } = listed;
  const { work, details, outcome } = attemptWords(attempt);
  const clock = new Date(at + tzOffset(timeZone, new Date(at)) * MINUTE_MS).toISOString().slice(11, 19);
  return [
    ...[name, day, clock, new Date(at).toISOString(), gameName(game), modeName(mode), LEVELS[level] ?? level],
    ...[KINDS[attempt.kind], work, details.join("; "), outcome],
    ...[attempt.kind === "step" ? yesOrNo(attempt.firstTry) : null, yesOrNo(attempt.helped), yesOrNo(paired)],
    ...[attempt.kind === "target" ? attempt.hints : null, practisedMs / 1000],
  ];
}
