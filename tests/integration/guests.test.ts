import { expect, test } from "vitest";
import type { View } from "@/lib/games/number-hunt/view";
import { HOUR_MS } from "@/lib/learning/durations";
import type { Actor } from "@/lib/server/auth/actor";
import { newGuest } from "@/lib/server/auth/pass";
import { db } from "@/lib/server/db/client";
import { invitationFor } from "@/lib/server/free-play/feeds";
import { acceptInvitation, invite } from "@/lib/server/free-play/invitations";
import { MOST_GUEST_MATCHES, MOST_LINKS, MOST_MATCHES_A_GUEST } from "@/lib/server/free-play/limits";
import { mayPlay, unfinishedGames } from "@/lib/server/free-play/menu";
import { sweepGuestMatches } from "@/lib/server/free-play/sweep";
import { setGuestsAllowed } from "@/lib/server/school/guests";
import { choose, play } from "@/tests/support/free-play";
import { withLiveServer } from "@/tests/support/live";
import { storedMatch, openMatch } from "@/tests/support/matches";
import { makeClass, makeTeacher } from "@/tests/support/people";

const live = withLiveServer();
const link = (host: Actor, level = "white") => invite(host, choose({ company: "friend", level }));

/** Finished guests' matches, which only need counting. */
async function fill(count: number, holder?: string) {
  const at = new Date();
  const ids = Array.from({ length: count }, (_, index) => `filler${index}`);
  const row = { game: "number-hunt", mode: "guest", state: "{}", createdAt: at, updatedAt: at, finishedAt: at };
  await db().match.createMany({ data: ids.map((id) => ({ id, ...row })) });
  if (holder) await db().seat.createMany({ data: ids.map((matchId) => ({ matchId, seat: 0, holder })) });
}

test("a guest plays an ordinary match at the chosen level, and leaves no attempts", async () => {
  const guest = newGuest();
  const matchId = await play(guest, { level: "gold", options: { starter: 0 } });
  const client = await live.connect(guest);
  const table = await client.watch("match", { matchId });
  const ready = await table.until(({ play }) => (play?.view as View | undefined)?.phase.name === "flip");
  expect([ready.mode, (ready.play!.view as View).caps.length]).toEqual(["guest", 8]);
  expect(await client.play(ready, { type: "flip", place: 0 })).toEqual({ refusal: null });
  expect(await db().attempt.count()).toBe(0);
  expect(await unfinishedGames(guest)).toMatchObject([{ id: matchId }]);
  expect(await unfinishedGames(newGuest())).toEqual([]);
});

test("a link seats the first friend to accept it, and no pupil", async () => {
  const [host, first, second] = [newGuest(), newGuest(), newGuest()];
  const [pupil] = (await makeClass(await makeTeacher())).pupils;
  const id = await link(host, "gold");
  expect(await invitationFor(null, id)).toMatchObject({ status: "received", offer: { level: "gold", friend: null } });
  expect(await invitationFor(pupil!, id)).toEqual({ status: "over" });
  for (const barred of [pupil!, host]) await expect(acceptInvitation(barred, id)).rejects.toThrow("is over");
  const answers = await Promise.allSettled([acceptInvitation(first, id), acceptInvitation(second, id)]);
  expect(answers.map(({ status }) => status)).toEqual(["fulfilled", "rejected"]);
  const { id: matchId } = await db().match.findFirstOrThrow();
  const { seats, table } = await storedMatch(matchId);
  expect(seats.map(({ holder }) => holder)).toEqual([`guest:${host.id}`, `guest:${first.id}`]);
  expect(table.settings).toMatchObject({ caps: 8 });
  for (const player of [host, first]) expect(await invitationFor(player, id)).toEqual({ status: "accepted", matchId });
  for (const other of [second, null]) expect(await invitationFor(other, id)).toEqual({ status: "over" });
});

test("one guest's matches are capped, and others still play", async () => {
  const guest = newGuest();
  await fill(MOST_MATCHES_A_GUEST - 1, `guest:${guest.id}`);
  await play(guest);
  await expect(play(guest)).rejects.toThrow("100 games in a day");
  await expect(play(newGuest())).resolves.toEqual(expect.any(String));
});

test("guests' matches are capped in all, which stops no pupil or teacher", async () => {
  const teacher = await makeTeacher();
  const [pupil] = (await makeClass(teacher)).pupils;
  await fill(MOST_GUEST_MATCHES - 1);
  await play(newGuest(), { company: "firstGame" });
  await expect(play(newGuest())).rejects.toThrow("no room just now");
  expect((await storedMatch(await play(pupil!))).mode).toBe("free");
  expect((await storedMatch(await play(teacher))).mode).toBe("trial");
});

test("links are capped in all, and a guest has one at a time", async () => {
  const row = { game: "get-it", level: "white", options: "{}", expiresAt: new Date(Date.now() + HOUR_MS) };
  const data = Array.from({ length: MOST_LINKS - 1 }, (_, at) => ({ ...row, id: `link${at}`, host: `guest:${at}` }));
  await db().invitation.createMany({ data });
  const guest = newGuest();
  const first = await link(guest);
  await link(guest);
  expect(await invitationFor(null, first)).toEqual({ status: "over" });
  await expect(link(newGuest())).rejects.toThrow("no room just now");
});

test("with guests off nobody plays without an account, and a teacher still can", async () => {
  const admin = await makeTeacher({ isAdmin: true });
  const id = await link(admin);
  await setGuestsAllowed(admin, false);
  expect([await mayPlay(null), await mayPlay(admin)]).toEqual([false, true]);
  for (const attempt of [() => play(newGuest()), () => link(admin), () => acceptInvitation(newGuest(), id)]) {
    await expect(attempt()).rejects.toThrow("without an account");
  }
  expect((await storedMatch(await play(admin))).mode).toBe("trial");
});

test("the sweep takes front-page matches that are a day old, and nothing else", async () => {
  const teacher = await makeTeacher();
  const [pupil] = (await makeClass(teacher)).pupils;
  const doomed = [await play(newGuest()), await play(newGuest(), { company: "firstGame" }), await play(teacher)];
  const kept = [
    await play(pupil!),
    await play(pupil!, { company: "firstGame" }),
    await openMatch("number-hunt", [teacher, teacher], { mode: "board" }),
  ];
  await db().match.updateMany({ data: { createdAt: new Date(Date.now() - 24 * HOUR_MS) } });
  const young = await play(newGuest());
  await db().match.update({ where: { id: young }, data: { createdAt: new Date(Date.now() - 23 * HOUR_MS) } });
  await sweepGuestMatches();
  expect((await db().match.findMany()).map(({ id }) => id).sort()).toEqual([...kept, young].sort());
  expect(await db().seat.count({ where: { matchId: { in: doomed } } })).toBe(0);
});
