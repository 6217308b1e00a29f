import type { BotLevel } from "@/lib/games/bot-levels";
import type { AnySettings } from "@/lib/games/contract";
import type { GameId } from "@/lib/games/list";
import { WARM_UP } from "@/lib/games/roles";
import { gameIdSchema, gameAt, gameOf, settingsFor } from "@/lib/games/settings-for";
import type { Day } from "@/lib/learning/calendar";
import type { Level } from "@/lib/learning/levels";
import { progressToward, type Goal } from "./goal";
import type { Tally } from "./tally";

/** What a homework asks, apart from whom and when. */
export interface Task {
  game: GameId;
  /** Null is each pupil's own. */
  level: Level | null;
  /** What differs from the usual settings of homework. */
  options: AnySettings;
  goal: Goal;
  /** See `writeFocus`. */
  focus: string | null;
  warmUp: boolean;
  bot: BotLevel;
}

export interface Turn {
  game: GameId;
  settings: AnySettings;
  bots: BotLevel[];
}

/** What differs from each game's defaults at home, unless the teacher chooses otherwise. */
export const HOMEWORK_OPTIONS: Partial<Record<GameId, AnySettings>> = Object.fromEntries(
  gameIdSchema.options.flatMap((game) => {
    const settings = gameOf(game).about.homework?.settings as AnySettings | undefined;
    return settings ? [[game, settings]] : [];
  }),
);

export function optionsOf({ game, options }: Pick<Task, "game" | "options">): AnySettings {
  return { ...HOMEWORK_OPTIONS[game], ...options };
}

/** Whether the game itself, leaving aside any warm-up, can keep to tables or skills. */
export function takesFocus(task: Pick<Task, "game" | "options">): boolean {
  const { about } = gameOf(task.game);
  return about.takesFocus?.({ ...about.defaults("white", "session"), ...optionsOf(task) }) ?? false;
}

/** A warm-up opens the homework once, or each day's minutes. */
function warmsUp({ warmUp, game, goal }: Task, { warmedOn }: Tally, today: Day): boolean {
  return warmUp && game !== WARM_UP && (goal.kind === "minutes" ? warmedOn !== today : warmedOn === null);
}

/** The match that comes next for a pupil who plays at this level and has done this much. */
export function nextTurn(task: Task, level: Level, tally: Tally, today: Day): Turn {
  const { focus, goal } = task;
  if (warmsUp(task, tally, today)) {
    return { game: WARM_UP, settings: settingsFor(WARM_UP, level, "session", { focus }), bots: [] };
  }
  const game = gameAt(task.game, level);
  const options = game === task.game ? { ...optionsOf(task), ...(takesFocus(task) && { focus }) } : {};
  const left = goal.kind === "targets" ? goal.count - progressToward(goal, task.game, tally, today).count : 0;
  const { about } = gameOf(game);
  const whole = settingsFor(game, level, "session", options);
  const fitted = (left > 0 ? about.homework?.fit?.(whole, left) : undefined) as AnySettings | undefined;
  const settings = settingsFor(game, level, "session", { ...options, ...fitted });
  const bots = Array<BotLevel>(about.seats(settings).min - 1).fill(task.bot);
  return { game, settings, bots };
}
