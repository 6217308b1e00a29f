import { STATUS_NAMES } from "@/components/charts/fact-words";
import { stepWords } from "@/components/maths/verdict-words";
import { countOf } from "@/components/people/words";
import { writeDay, writeLongDay, writeShare } from "@/components/reports/figure-words";
import type { WeekPoint } from "@/components/charts/WeeklyPlot";
import { inAList, unbroken } from "@/components/ui/list-words";
import type { FactStatus } from "@/lib/learning/fact-status";
import { operationsOf } from "@/lib/learning/profile";
import type { Operator } from "@/lib/maths/operators";
import { givenName } from "@/lib/roster/display-names";
import type { ParentReport } from "@/lib/server/parents/report";
import { canDoWords, nextStepWords, practisedWords, shareWords } from "./progress-words";

export const KEY_NAMES: Record<FactStatus, string> = { ...STATUS_NAMES, secure: "Knows it well" };

const LONGEST_REPEATED_NAME = 24;

const VERBS: Record<Operator, string> = { "+": "add", "-": "take away", "*": "multiply", "/": "divide" };

export interface Part {
  title: string;
  lines: string[];
}

/** A report's every sentence, so that the page, the PDF and the email say the same. */
export interface ReportWords {
  title: string;
  subtitle: string;
  practised: Part;
  canDo: Part;
  next: Part;
  homework: Part;
  note: Part | null;
  proud: Part & { steps: string[] };
  game: (Part & { answers: string }) | null;
  map: { title: string; operator: Operator };
  /** No points until two weeks have enough sums for a share. */
  share: Part & { points: WeekPoint[] };
}

function homeworkLines({ name, homework: { due, done, open }, today }: ParentReport): string[] {
  const when = open && `${writeLongDay(open.day, today)} at ${open.time}`;
  const lines = [
    due > 0 && `${name} finished ${done} of ${countOf(due, "piece")} of homework.`,
    open !== null && (open.done ? `The one due on ${when} is already done.` : `One is waiting, due on ${when}.`),
  ].filter((line) => line !== false);
  return lines.length > 0 ? lines : ["None was due in this time."];
}

function proudPart({ name, proud, today }: ParentReport): ReportWords["proud"] {
  const title = "One to be proud of";
  if (!proud) return { title, lines: [`When ${name} solves a number puzzle, the steps will be here.`], steps: [] };
  const how = proud.helped ? "with a little help" : "with no help";
  const line = `On ${writeDay(proud.day, today)}, ${name} had the cards ${inAList(proud.cards)}, and made ${proud.target} ${how}:`;
  return { title, lines: [line], steps: proud.steps.map(stepWords).map(unbroken) };
}

function gamePart({ game: { cards, rounds }, profile }: ParentReport): ReportWords["game"] {
  if (rounds.length === 0) return null;
  const verbs = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
    operationsOf(profile).map((operator) => VERBS[operator]),
  );
  const targets = rounds.map(({ target }) => target).join(", then ");
  const write = `Write ${inAList(cards)} on scraps of paper.`;
  const early = [
    `${write} Together, count that many pieces of pasta on to each.`,
    `Ask your child to pick two scraps and ${verbs} to make ${targets}.`,
    "Count the pasta to check, then swap jobs.",
  ];
  const older = [
    write,
    `Who can make ${targets}? You may ${verbs}, using a scrap once each go.`,
    "Let your child explain. You need not know the answer.",
  ];
  const answers = rounds.map(({ steps }) => steps.map(stepWords).map(unbroken).join(", then "));
  const lines = profile.level === "early" ? early : older;
  return { title: "Five minutes at home", lines, answers: `${answers.join("; ")}. Other ways count too.` };
}

function pointsOf({ progress, today }: ParentReport): WeekPoint[] {
  const points = progress.weeks.map(({ monday, figures: { rightFirstTime }, newLevel }) => ({
    week: writeDay(monday, today),
    value: rightFirstTime.percent,
    text: writeShare(rightFirstTime),
    mark: newLevel && "New level",
  }));
  return points.filter(({ value }) => value !== null).length >= 2 ? points : [];
}

/** The whole name is in the title. After that a child is called what they are called at home. */
function shortName(name: string): string {
  return [...givenName(name)].slice(0, LONGEST_REPEATED_NAME).join("");
}

export function reportWords(given: ParentReport): ReportWords {
  const report = { ...given, name: shortName(given.name) };
  const { name, className, range, note, profile, today } = report;
  const hasTables = profile.level !== "early" && operationsOf(profile).includes("*");
  return {
    title: `${given.name}’s maths`,
    subtitle: `${className} · ${writeDay(range.from, range.until)} to ${writeDay(range.until)} ${range.until.slice(0, 4)}`,
    practised: { title: "Practice", lines: practisedWords(report) },
    canDo: { title: `What ${name} can do now`, lines: canDoWords(report) },
    next: { title: "The next step", lines: [nextStepWords(report)] },
    homework: { title: "Homework", lines: homeworkLines(report) },
    note: note && { title: `From the teacher, ${writeDay(note.day, today)}`, lines: [note.text] },
    proud: proudPart(report),
    game: gamePart(report),
    map: hasTables ? { title: "Times tables", operator: "*" } : { title: "Adding", operator: "+" },
    share: { title: "Right first time", lines: shareWords(report), points: pointsOf(report) },
  };
}
