import { expect } from "vitest";
import type { State } from "@/lib/games/number-hunt/state";
import type { PupilActor } from "@/lib/server/auth/actor";
import { db } from "@/lib/server/db/client";
import { changeMatches } from "@/lib/server/matches/change";
import { changeLesson } from "@/lib/server/sessions/change";
import { startSession } from "@/lib/server/sessions/start";
import { moveTournamentOn, startTournament } from "@/lib/server/tournaments/controls";
import type { withLiveServer } from "./live";
import { storedMatch } from "./matches";
import { makeClass, makeTeacher } from "./people";

/** A live lesson with the teacher's page and the projector watching. Nobody has joined yet. */
export async function openLesson(live: ReturnType<typeof withLiveServer>, names: string[]) {
  const teacher = await makeTeacher();
  const { id: classId, pupils } = await makeClass(teacher, { names });
  const sessionId = await startSession(teacher, classId, { game: "get-it", level: null, options: {} });
  const staff = await live.connect(teacher);
  const desk = await staff.watch("tournamentDesk", { sessionId });
  const board = await staff.watch("tournamentBoard", { sessionId });

  async function join(actor: PupilActor) {
    const client = await live.connect(actor);
    const place = await client.watch("place", { sessionId });
    const mine = await client.watch("myTournament", { sessionId });
    const row = () => db().participant.findFirst({ where: { sessionId, pupilId: actor.id } });
    await expect.poll(async () => (await row())?.serverId, { timeout: 30_000 }).toBeTruthy();
    /** The match that the server has them at, once their own screen has been sent to it. */
    async function seated() {
      await expect.poll(async () => (await row())?.matchId, { timeout: 30_000 }).toBeTruthy();
      const matchId = (await row())!.matchId!;
      await place.until((now) => now.status === "seated" && now.matchId === matchId);
      return matchId;
    }
    return { ...actor, actor, client, place, mine, seated };
  }

  const reach = async (phase: string, round: number) =>
    (await desk.until(({ tournament }) => tournament?.phase === phase && tournament.round === round)).tournament!;

  return {
    ...{ teacher, classId, sessionId, pupils, desk, board, join, reach },
    joinAll: (some = pupils) => Promise.all(some.map(join)),
    start: (choices = {}) =>
      startTournament(teacher, sessionId, {
        games: ["number-hunt"],
        rounds: 2,
        capMinutes: 5,
        showLeaders: false,
        ...choices,
      }),
    press: (phase: string, round: number) => moveTournamentOn(teacher, sessionId, { phase, round }),
    /** Winds the clock of the round or the break on, to where this much is left. */
    leave: (leftMs: number) =>
      changeLesson(teacher, sessionId, ({ tx, wall }) =>
        tx.tournament.updateMany({ where: { sessionId }, data: { leftMs, countedAt: new Date(wall) } }),
      ),
  };
}

export type Entered = Awaited<ReturnType<Awaited<ReturnType<typeof openLesson>>["join"]>>;

/** Has the pupil find this many numbers at their Number Hunt, by real moves. The host's "next" skips all waiting. */
export async function findNumbers(pupil: Entered, everyone: Entered[], count: number) {
  const matchId = await pupil.seated();
  const { seats } = await storedMatch(matchId);
  const atTable = everyone.filter(({ id }) => seats.some(({ pupilId }) => pupilId === id));
  const watches = await Promise.all(atTable.map(({ client }) => client.watch("match", { matchId })));
  const own = watches[atTable.indexOf(pupil)]!;
  const [seat] = (await own.until(({ play }) => play)).mine;
  for (;;) {
    const { phase, hunt, turn, step, seats: sides } = (await storedMatch(matchId)).table.state as State;
    if (phase.name === "over" || hunt.found >= count) return matchId;
    if (phase.name === "flip" && sides[turn].id === seat) {
      const move = { type: "flip", place: hunt.caps.findIndex(({ number }) => number === hunt.found + 1) };
      await pupil.client.send({ matchId, seat, moveId: crypto.randomUUID(), question: String(step), move });
    } else await changeMatches(async (batch) => batch.send(await batch.match(matchId), { type: "next" }));
  }
}
