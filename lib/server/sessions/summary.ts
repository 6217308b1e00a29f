import { z } from "zod";
import type { GameId } from "@/lib/games/list";
import { gameIdSchema } from "@/lib/games/settings-for";
import { attemptSchema } from "@/lib/learning/attempts";
import { figuresOf, type Figures } from "@/lib/learning/figures";
import { grouped } from "@/lib/learning/insight/grouped";
import { mostMissed, type MissedFact, type PupilsAttempt } from "@/lib/learning/lesson/missed-facts";
import { nextSteps, type NextStep } from "@/lib/learning/lesson/next-steps";
import { sumTotals, totalsOf } from "@/lib/learning/totals";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { db } from "@/lib/server/db/client";
import { rollOf, type ReportedPupil } from "@/lib/server/reports/roll";
import { ENDINGS, type Ending } from "./end";
import { headingOf, sessionOf, type SessionHeading } from "./past";
import { suggestionsIn, type Suggestion } from "./placement";

/** One pupil's part in one match. */
export interface PlayedMatch {
  id: string;
  game: GameId;
  startedAt: number;
  attempts: number;
  paired: boolean;
  struckOut: boolean;
  /** The targets that they made, each with their own solution if the game keeps one. */
  made: { target: number; solution: string | null }[];
}

export interface SummaryPupil extends ReportedPupil {
  figures: Figures;
  matches: PlayedMatch[];
}

export interface Summary extends SessionHeading {
  classId: string;
  endedBy: Ending | null;
  figures: Figures;
  /** Those who took part. Their figures add up to the session's. */
  pupils: SummaryPupil[];
  absent: ReportedPupil[];
  missed: MissedFact[];
  next: NextStep[];
  suggestions: Suggestion[];
}

type Done = PupilsAttempt & { matchId: string; practisedMs: number };

function figuresIn(work: readonly Done[]): Figures {
  return figuresOf(sumTotals(work.map(({ attempt, practisedMs, paired }) => totalsOf(attempt, practisedMs, paired))));
}

function madeIn(work: readonly Done[]): PlayedMatch["made"] {
  return work.flatMap(({ attempt }) => {
    if (attempt.kind === "call" && attempt.outcome === "right") return [{ target: attempt.target, solution: null }];
    const made = attempt.kind === "target" && (attempt.outcome === "made" || attempt.outcome === "helped");
    return made ? [{ target: attempt.target, solution: attempt.solution }] : [];
  });
}

/** What a session came to, or has come to so far. */
export async function summaryOf(teacher: TeacherActor, sessionId: string): Promise<Summary> {
  const session = await sessionOf(teacher, sessionId);
  const where = { sessionId };
  const roll = await rollOf(teacher, session.classId);
  const joined = await db().participant.findMany({ where, select: { pupilId: true } });
  const matches = await db().match.findMany({
    where,
    select: { id: true, game: true, createdAt: true, seats: { where: { struckOut: true } } },
    orderBy: { createdAt: "asc" },
  });
  const select = { pupilId: true, matchId: true, paired: true, practisedMs: true, detail: true };
  const rows = await db().attempt.findMany({ where, select, orderBy: { id: "asc" } });
  const work = rows.map(({ detail, ...row }): Done => ({ ...row, attempt: attemptSchema.parse(JSON.parse(detail)) }));
  const byPupil = grouped(work, ({ pupilId }) => pupilId);

  const tookPart = ({ id }: ReportedPupil): boolean => byPupil.has(id) || joined.some(({ pupilId }) => pupilId === id);
  const pupils = roll.filter(tookPart).map((pupil): SummaryPupil => {
    const own = byPupil.get(pupil.id) ?? [];
    const played = matches.flatMap(({ id, game, createdAt, seats }): PlayedMatch[] => {
      const here = own.filter(({ matchId }) => matchId === id);
      const struckOut = seats.some(({ pupilId, partnerId }) => pupilId === pupil.id || partnerId === pupil.id);
      if (here.length === 0 && !struckOut) return [];
      const done = { attempts: here.length, paired: here.some(({ paired }) => paired), made: madeIn(here) };
      return [{ id, game: gameIdSchema.parse(game), startedAt: createdAt.getTime(), struckOut, ...done }];
    });
    return { ...pupil, figures: figuresIn(own), matches: played };
  });
  const missed = mostMissed(work);
  return {
    ...headingOf(session),
    classId: session.classId,
    endedBy: z.enum(ENDINGS).nullable().parse(session.endedBy),
    figures: figuresIn(work),
    pupils,
    absent: roll.filter((pupil) => !pupil.removed && !tookPart(pupil)),
    missed,
    next: work.length > 0 ? nextSteps(pupils, missed) : [],
    suggestions: await suggestionsIn(session),
  };
}
