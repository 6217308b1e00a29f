import { z } from "zod";
import { BOT_LEVELS } from "@/lib/games/bot-levels";
import { WARM_UP } from "@/lib/games/roles";
import { gameIdSchema, gameOf } from "@/lib/games/settings-for";
import { settingsSchema } from "@/lib/games/table/table";
import { goalKindsOf } from "@/lib/homework/goal";
import * as limits from "@/lib/homework/limits";
import { optionsOf, takesFocus, type Task } from "@/lib/homework/task";
import { daysBetween, type Span } from "@/lib/homework/times";
import { focusSettingSchema } from "@/lib/learning/learner";
import { LEVELS } from "@/lib/learning/levels";
import { MAX_PUPILS } from "@/lib/roster/limits";
import { idSchema } from "@/lib/server/id";

export const daySchema = z.iso.date("Choose a date.").refine((day) => day.startsWith("20"), "Check the year.");
export const timeSchema = z.iso.time({ precision: -1, error: "Choose a time." });

function wholeUpTo(most: number): z.ZodType<number> {
  const error = `Type a whole number from 1 to ${most}.`;
  return z.coerce.number(error).int(error).min(1, error).max(most, error);
}

const fields = z.object({
  game: gameIdSchema,
  level: z.enum(LEVELS, "Choose a level.").nullable(),
  options: settingsSchema,
  goalKind: z.enum(limits.GOAL_KINDS, "Choose a goal."),
  goalCount: z.coerce.number("Type a whole number.").int("Type a whole number."),
  goalDays: wholeUpTo(limits.MOST_GOAL_DAYS).default(1),
  focus: focusSettingSchema,
  warmUp: z.boolean(),
  bot: z.enum(BOT_LEVELS, "Choose a bot.").default("easy"),
  startDay: daySchema,
  startTime: timeSchema,
  dueDay: daySchema,
  dueTime: timeSchema,
  /** Null is the whole class. */
  pupilIds: z.array(idSchema).min(1, "Choose at least one pupil.").max(MAX_PUPILS).nullable(),
});

export type Fields = z.infer<typeof fields>;

export function taskIn({ game, level, options, goalKind: kind, goalCount, goalDays, ...rest }: Fields): Task {
  const goal = { kind, count: goalCount, days: kind === "minutes" ? goalDays : 1 };
  return { game, level, options, goal, focus: rest.focus, warmUp: rest.warmUp && game !== WARM_UP, bot: rest.bot };
}

export function spanIn({ startDay, startTime, dueDay, dueTime }: Fields): Span {
  return { start: { day: startDay, time: startTime }, due: { day: dueDay, time: dueTime } };
}

function isPlayable(task: Task): boolean {
  const { settings, about } = gameOf(task.game);
  const options = optionsOf(task);
  return LEVELS.every((level) => {
    const { data } = settings.safeParse({ ...about.defaults(level, "session"), ...options });
    return data !== undefined && !about.needsTeacher?.(data);
  });
}

/** The complaints that take more than one field to see, by the field at which each is shown. */
function faultsOf(given: Fields): Partial<Record<keyof Fields, string | false>> {
  const task = taskIn(given);
  const { kind, count, days } = task.goal;
  const largest = limits.LARGEST_GOAL[kind];
  const daysOpen = daysBetween(given.startDay, given.dueDay) + 1;
  const backwards = given.dueDay + given.dueTime <= given.startDay + given.startTime;
  return {
    options: !isPlayable(task) && "Those options cannot be set as homework.",
    goalKind: !goalKindsOf(task.game).includes(kind) && "This game has no targets. Choose games or minutes.",
    goalCount: (count < 1 || count > largest) && `Type a whole number from 1 to ${largest}.`,
    goalDays: !backwards && days > daysOpen && `It is open on only ${daysOpen === 1 ? "one day" : `${daysOpen} days`}.`,
    focus:
      task.focus !== null &&
      !takesFocus(task) &&
      !task.warmUp &&
      "Only Practice and the warm-up can keep to tables or skills. Turn the warm-up on, or clear these.",
    dueDay: backwards
      ? "It must be due after it starts."
      : daysOpen > limits.MOST_DAYS_OPEN && `Homework can be open for ${limits.MOST_DAYS_OPEN} days at most.`,
  };
}

function complain(context: z.core.ParsePayload<Fields>): void {
  if (context.issues.length > 0) return;
  for (const [field, message] of Object.entries(faultsOf(context.value))) {
    if (message) context.issues.push({ code: "custom", input: context.value, path: [field], message });
  }
}

export const newHomeworkSchema = fields
  .extend({
    classIds: z.array(idSchema).min(1, "Choose at least one class.").max(limits.MOST_CLASSES),
    weeks: wholeUpTo(limits.MOST_WEEKS).default(1),
    /** Weeks to leave out, counted from 0. */
    skipped: z.array(z.coerce.number().int()).max(limits.MOST_WEEKS).default([]),
  })
  .check(complain)
  .refine(({ weeks, skipped }) => Array.from({ length: weeks }).some((_, week) => !skipped.includes(week)), {
    path: ["weeks"],
    error: "Leave at least one week ticked.",
  })
  .refine(({ classIds, pupilIds }) => pupilIds === null || classIds.length === 1, {
    path: ["pupilIds"],
    error: "Chosen pupils must all be in one class.",
  });

/** `later` takes in the later weeks that were set with this one. */
export const whichSchema = z.object({ sessionId: idSchema, later: z.boolean().default(false) });

export const changedHomeworkSchema = fields.extend(whichSchema.shape).check(complain);

/** @public */
export { idSchema } from "@/lib/server/id";
