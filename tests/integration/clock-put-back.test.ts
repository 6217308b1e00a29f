import { expect, test } from "vitest";
import { readClock } from "@/lib/games/table/clock";
import { HOUR_MS } from "@/lib/learning/durations";
import { db } from "@/lib/server/db/client";
import { changeMatches } from "@/lib/server/matches/change";
import { eventually, skip, withLessons } from "@/tests/support/lessons";
import { storedMatch, openMatch } from "@/tests/support/matches";

const { live, lessonOf } = withLessons();

test("when the server's clock is put back, games and lessons keep the time that they had", async () => {
  const lesson = await lessonOf("ww");
  const [amara] = await lesson.seat();
  await lesson.control({ type: "limit", minutes: 10 });
  skip(2000);
  await amara.add();
  const reading = async () => readClock((await storedMatch(amara.matchId!)).table.clock, Date.now());
  const before = await reading();
  skip(-HOUR_MS);
  await amara.add(1);
  expect(await reading()).toBeGreaterThanOrEqual(before);
  expect(await reading()).toBeLessThan(HOUR_MS / 2);
  const { endsAt } = await db().session.findUniqueOrThrow({ where: { id: lesson.sessionId } });
  expect(Math.abs(endsAt!.getTime() - Date.now() - 10 * 60_000)).toBeLessThan(2 * 60_000);
});

test("a table that is waiting for someone does not wait out the hour as well", async () => {
  const { pupils } = await lessonOf("ww");
  const matchId = await openMatch("get-it", pupils);
  await (await live.connect(pupils[0]!)).watch("match", { matchId });
  await eventually(async () => expect((await storedMatch(matchId)).seats[0]!.serverId).not.toBeNull());
  skip(-HOUR_MS);
  await changeMatches(() => Promise.resolve());
  const { dueAt } = await db().match.findUniqueOrThrow({ where: { id: matchId } });
  expect(dueAt!.getTime() - Date.now()).toBeLessThan(HOUR_MS / 2);
});
