import type { AnySettings } from "@/lib/games/contract";
import type { GameId } from "@/lib/games/list";
import { gameAt, gameOf, settingsFor } from "@/lib/games/settings-for";
import { seatAt, Simulation } from "@/lib/games/table/simulation";
import type { Learner } from "@/lib/learning/learner";
import { seedFromNumber, type Random } from "@/lib/maths/random";
import { playerFor } from "./players";
import type { DemoPupil } from "./school";

type AnySimulation = Simulation<AnySettings, unknown, unknown, unknown, unknown>;

export interface MatchPlan {
  game: GameId;
  place: "session" | "free";
  /** What differs from the defaults of the first pupil's level. */
  options: AnySettings;
  /** By seat. Bots make up the numbers. */
  pupils: DemoPupil[];
  /** What is known of the first pupil, for a game that adapts. */
  known?: Learner | undefined;
  from: number;
  /** A match that is still going is ended at this moment. */
  until: number;
  progress: number;
}

export interface PlayedMatch extends MatchPlan {
  finishedAt: number;
  table: AnySimulation["table"];
  work: AnySimulation["work"];
}

export function gameFor(game: GameId, { profile }: DemoPupil): GameId {
  return gameAt(game, profile.level);
}

function deal({ game: id, place, options, pupils, known, from }: MatchPlan, random: Random): AnySimulation {
  const game = gameOf(id);
  const level = pupils[0]?.profile.level ?? "white";
  const settings = settingsFor(id, level, place, options);
  const seats = pupils.map(({ profile }, seat) => seatAt(seat, profile));
  while (seats.length < game.about.seats(settings).min) seats.push(seatAt(seats.length, { level, bot: "easy" }));
  return new Simulation(game, settings, seats, seedFromNumber(random.int(0, 2 ** 30)), from, known && { 0: known });
}

/** Plays one match to its result through the real rules, each child moving when they have had time to think. */
export function playMatch(plan: MatchPlan, random: Random): PlayedMatch {
  const { game, pupils, progress, until } = plan;
  const match = deal(plan, random);
  const chairs = pupils.map((learner, seat) => {
    return { seat, player: playerFor(game, seat, { learner, progress, random }), movesAt: Infinity };
  });
  while (match.result === null) {
    for (const chair of chairs) {
      const thinksMs = chair.player.watch(match.view(chair.seat));
      if (thinksMs === null) chair.movesAt = Infinity;
      else if (chair.movesAt === Infinity) chair.movesAt = match.wall + Math.max(1, Math.round(thinksMs));
    }
    const next = chairs.reduce((first, chair) => (chair.movesAt < first.movesAt ? chair : first));
    if (match.skipToDue(Math.min(next.movesAt, until))) continue;
    match.wall = Math.min(next.movesAt, until);
    if (match.wall === until) {
      match.input({ type: "finish" });
      break;
    }
    next.movesAt = Infinity;
    const move = next.player.move(match.view(next.seat));
    if (move !== null) match.play(next.seat, move);
  }
  match.disconnect(...chairs.map(({ seat }) => seat));
  return { ...plan, finishedAt: match.wall, table: match.table, work: match.work };
}
