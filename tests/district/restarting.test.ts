import { afterAll, expect, test, vi } from "vitest";
import { GET } from "@/app/api/health/route";
import { db } from "@/lib/server/db/client";
import { log } from "@/lib/server/log";
import { serverId } from "@/lib/server/matches/lease";
import { eventually, ownView } from "@/tests/support/lessons";
import { withLiveServer } from "@/tests/support/live";
import { storedMatch, openMatch } from "@/tests/support/matches";
import { withOtherServer } from "@/tests/support/other-server";
import { cookieFor, makeClass, makeTeacher } from "@/tests/support/people";
import { newDatabase, ScratchPostgres } from "@/tests/support/postgres";
import { SocketClient } from "@/tests/support/socket-client";

const postgres = await ScratchPostgres.start();
afterAll(() => postgres.dispose());

const live = withLiveServer({ databaseUrl: await newDatabase(postgres.url) });
const other = withOtherServer();

test("while PostgreSQL is away no move is acknowledged and health is 503, and then play goes on by itself", async () => {
  for (const level of ["warn", "error"] as const) vi.spyOn(log, level).mockImplementation(() => undefined);
  const { pupils } = await makeClass(await makeTeacher());
  const matchId = await openMatch("get-it", pupils.slice(0, 2));
  const [amara, jonas] = [await live.connect(pupils[0]!), await other.connect(pupils[1]!)];
  const [hers, his] = [await amara.watch("match", { matchId }), await jonas.watch("match", { matchId })];
  const begun = await hers.until(({ play }) => play);
  const [left, right] = ownView(begun).tiles;
  const move = { type: "step", left: left!.id, operator: "+", right: right!.id, answer: "999" };

  const cookie = await cookieFor(pupils[2]!);

  for (const [round, signal] of (["SIGINT", "SIGQUIT"] as const).entries()) {
    const message = { matchId, seat: 0, moveId: signal, question: hers.latest.play!.questions[0]!, move };
    await postgres.restart(signal, async () => {
      expect(await amara.send(message)).toEqual({ error: "unavailable" });
      expect(await jonas.play(his.latest, { type: "undo" })).toEqual({ error: "unavailable" });
      expect((await GET()).status).toBe(503);
      const newcomer = new SocketClient(other.origin, cookie);
      await expect(newcomer.connected()).rejects.toThrow("unavailable");
      newcomer.close();
    });
    await eventually(async () => expect(await amara.send(message)).toEqual({ refusal: null }));
    expect((await GET()).status).toBe(200);
    expect(await db().attempt.count()).toBe(round + 1);
  }

  const { centre, deal } = hers.latest.play!.view as { centre: unknown[]; deal: number };
  await amara.play(hers.latest, { type: "anotherCard", deal });
  await eventually(async () =>
    expect(await jonas.play(his.latest, { type: "anotherCard", deal })).toEqual({ refusal: null }),
  );
  await hers.until(({ play }) => (play!.view as { centre: unknown[] }).centre.length > centre.length);
  await eventually(async () =>
    expect((await storedMatch(matchId)).seats.map((seat) => seat.serverId).sort()).toEqual(
      [serverId(), other.id].sort(),
    ),
  );
});
