import { z } from "zod";
import { BOT_LEVELS } from "@/lib/games/bot-levels";
import type { AnySettings } from "@/lib/games/contract";
import type { GameId } from "@/lib/games/list";
import { gameIdSchema, gameOf, settingsFor } from "@/lib/games/settings-for";
import { settingsSchema } from "@/lib/games/table/table";
import { LEVELS, type Level } from "@/lib/learning/levels";
import { idSchema as anyIdSchema } from "@/lib/server/id";
import { Problem } from "@/lib/server/problem";

const LONGEST_OPTIONS = 500;
export const NOT_A_WAY = "That game cannot be played that way. Choose again.";

export const idSchema = anyIdSchema.min(1);

/** What someone picked from a game's menu. */
const choiceSchema = z.object({
  game: gameIdSchema,
  company: z.enum(["solo", "bot", "friend", "oneDevice", "firstGame"]),
  options: settingsSchema,
  bot: z.enum(BOT_LEVELS).default("easy"),
  /** A pupil's is ignored: they play at their own. */
  level: z.enum(LEVELS).default("white"),
  /** The pupil to invite. Without one, a friend is invited by a link. */
  classmate: idSchema.optional(),
});

export type Choice = z.infer<typeof choiceSchema>;

const fieldsSchema = z.looseObject({ options: z.string().max(LONGEST_OPTIONS).default("{}") });

/** Reads a form, whose options are JSON. Nothing in it is typed by hand, so any fault gets the one message. */
export function readChoice(form: unknown): Choice {
  try {
    const fields = fieldsSchema.parse(form);
    return choiceSchema.parse({ ...fields, options: JSON.parse(fields.options) as unknown });
  } catch (cause) {
    throw new Problem("invalid", NOT_A_WAY, { cause });
  }
}

/** The whole settings for a table of this many, or a refusal if the game has no such way of playing. */
export function settingsOf(game: GameId, level: Level, options: AnySettings, seats: number): AnySettings {
  try {
    const settings = settingsFor(game, level, "free", options);
    const { about } = gameOf(game);
    const { min, max } = about.seats(settings);
    if (seats >= min && seats <= max && !about.needsTeacher?.(settings)) return settings;
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw error;
  }
  throw new Problem("invalid", NOT_A_WAY);
}
