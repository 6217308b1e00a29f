import { z } from "zod";
import { MOST_SEATS } from "@/lib/games/limits";
import { EARLY_GAME } from "@/lib/games/roles";
import { SEATINGS } from "@/lib/games/seating/rules";
import { gameIdSchema, gameOf } from "@/lib/games/settings-for";
import { settingsSchema } from "@/lib/games/table/table";
import { LEVELS } from "@/lib/learning/levels";
import { idSchema } from "@/lib/server/id";

const MOST_MINUTES = 180;
const MOST_OPTIONS = 30;
const MINUTES = `Give a time limit from 1 to ${MOST_MINUTES} minutes.`;
const SIZE = `A table seats 2 to ${MOST_SEATS}.`;
const EARLY_SIZE = `Early learners play alone, or up to ${MOST_SEATS} at a table.`;

export const minutesSchema = z.int(MINUTES).min(1, MINUTES).max(MOST_MINUTES, MINUTES).nullable();

export const gameChoicesSchema = z
  .object({
    game: gameIdSchema.refine((game) => game !== EARLY_GAME, "Early learners get First Get It! in any lesson."),
    level: z.enum(LEVELS, "Choose a level.").nullable(),
    options: settingsSchema.refine((options) => Object.keys(options).length <= MOST_OPTIONS, "Too many options."),
  })
  .superRefine(({ game, options }, context) => {
    const { settings, about } = gameOf(game);
    const fault = settings.safeParse({ ...about.defaults("white", "session"), ...options }).error?.issues[0];
    const message = `This game cannot be played with that choice of ${String(fault?.path[0] ?? "options")}.`;
    if (fault) context.addIssue({ code: "custom", path: ["options"], message });
  });

export const tableChoicesSchema = z.object({
  seating: z.enum(SEATINGS, "Choose how to seat the class.").default("like"),
  tableSize: z.int(SIZE).min(2, SIZE).max(MOST_SEATS, SIZE).nullable().default(null),
  /** G34: how many early learners take turns at one table. With 1, each plays alone. */
  earlyTableSize: z.int(EARLY_SIZE).min(1, EARLY_SIZE).max(MOST_SEATS, EARLY_SIZE).default(1),
  stayTogether: z.boolean().default(true),
  /** Saved groups, which sit as they were saved. `seating` then seats whoever is in none. */
  groupingId: idSchema.nullable().default(null),
});

export const openingSchema = z.object({
  /** Nobody is seated until the teacher presses Begin. */
  lobbyFirst: z.boolean().default(false),
  warmUp: z.boolean().default(false),
  minutes: minutesSchema.default(null),
});

export type TableChoices = z.infer<typeof tableChoicesSchema>;

/** @public */
export { idSchema } from "@/lib/server/id";
