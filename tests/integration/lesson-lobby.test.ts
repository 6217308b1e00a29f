import { expect, test } from "vitest";
import { MINUTE_MS } from "@/lib/learning/durations";
import { endChallenge, startChallenge } from "@/lib/server/challenges/change";
import { reshuffle } from "@/lib/server/sessions/rearrange";
import { DEAL } from "@/tests/support/class-challenge";
import { skip, withLessons } from "@/tests/support/lessons";

const { live, lessonOf } = withLessons();

test("pupils who trickle into the lobby are seated as the teacher chose, not in their order of arrival", async () => {
  const { teacher, sessionId, join, control, view, tablesBecome } = await lessonOf("wwwggge", { lobbyFirst: true });
  const wall = await (await live.connect(teacher)).watch("projector", { sessionId });
  const devices = [];
  for (const at of [0, 1, 2, 3, 4, 5, 6]) {
    devices.push(await join(at));
    skip(5000);
  }
  await reshuffle(teacher, sessionId, { seating: "mixed", tableSize: 2 });
  await view.until(({ tableChoices }) => tableChoices.tableSize === 2);
  expect(view.latest.pupils.map(({ status }) => status)).toEqual(Array(7).fill("waiting"));
  expect(devices.map(({ place }) => place.latest.status)).toEqual(Array(7).fill("lobby"));
  await wall.until(({ scene }) => scene.kind === "lobby" && scene.held && scene.arrived.length === 7);
  await expect(control({ type: "move", pupilId: devices[0]!.id, table: null })).rejects.toThrow("Press Begin first");

  await Promise.all([control({ type: "begin" }), control({ type: "begin" })]);
  await tablesBecome(/^A[DEF]$/, /^B[DEF]$/, /^C[DEF]$/);
  expect((await devices[6]!.sees()).game).toBe("get-it-early");
  await wall.until(({ scene }) => scene.kind === "goal");
});

test("time in the lobby is not counted, and a late Begin does not end the challenge that followed it", async () => {
  const { teacher, classId, sessionId, join, control, view } = await lessonOf("w", { lobbyFirst: true, minutes: 5 });
  const amara = await join(0);
  skip(6 * MINUTE_MS);
  await control({ type: "limit", minutes: 10 });
  await view.until(({ leftMs, endedAt }) => leftMs === 10 * MINUTE_MS && endedAt === null);

  await startChallenge(teacher, classId, DEAL);
  const { id } = await amara.sees();
  skip(4 * MINUTE_MS);
  await control({ type: "begin" });
  const { leftMs } = await view.until(({ activity, leftMs }) => activity === "challenge" && leftMs! < 7 * MINUTE_MS);
  expect(Math.ceil(leftMs! / MINUTE_MS)).toBe(6);
  expect(amara.matchId).toBe(id);
  await endChallenge(teacher, sessionId);
  await view.until(({ tables }) => tables[0]?.match?.bots.length === 1);
});
