import { expect, test } from "vitest";
import type { State } from "@/lib/games/number-hunt/state";
import type { PupilActor } from "@/lib/server/auth/actor";
import { newGuest } from "@/lib/server/auth/pass";
import { removePupil } from "@/lib/server/classes/change-pupils";
import { db } from "@/lib/server/db/client";
import { invitationFor } from "@/lib/server/free-play/feeds";
import { acceptInvitation, declineInvitation, invite, withdrawInvitation } from "@/lib/server/free-play/invitations";
import { playAgain } from "@/lib/server/free-play/rematch";
import { sweepInvitations } from "@/lib/server/free-play/sweep";
import { changeMatches } from "@/lib/server/matches/change";
import { choose, play } from "@/tests/support/free-play";
import { withLiveServer } from "@/tests/support/live";
import { finishMatch, storedMatch } from "@/tests/support/matches";
import { makeClass, makeTeacher } from "@/tests/support/people";

const live = withLiveServer();
const OVER = "That invitation is over.";

const ask = (host: PupilActor, friend: PupilActor, options = {}) =>
  invite(host, choose({ company: "friend", classmate: friend.id, options }));

async function school() {
  const teacher = await makeTeacher();
  const { id: classId, pupils } = await makeClass(teacher, { level: "gold" });
  return { teacher, classId, amara: pupils[0]!, jonas: pupils[1]!, mei: pupils[2]! };
}

/** Amara has asked Jonas, and both screens show it. */
async function asked(options = {}) {
  const people = await school();
  const his = await (await live.connect(people.jonas)).watch("freePlay", null);
  const id = await ask(people.amara, people.jonas, options);
  const hers = await (await live.connect(people.amara)).watch("invitation", { id });
  await his.until(({ received }) => received.length === 1);
  const ended = () =>
    Promise.all([his.until(({ received }) => received.length === 0), hers.until(({ status }) => status !== "sent")]);
  return { ...people, id, his, hers, ended };
}

test("an invitation arrives at once, and accepting it seats both at one table", async () => {
  const { amara, jonas, id, his, hers, ended } = await asked({ drift: true });
  expect(his.latest.received).toMatchObject([{ id, friend: { name: "Amara" }, options: { drift: true } }]);
  expect(hers.latest).toMatchObject({ status: "sent", offer: { friend: { name: "Jonas" } } });
  await db().pupil.update({ where: { id: jonas.id }, data: { level: "white" } });
  const [matchId, twice] = await Promise.all([acceptInvitation(jonas, id), acceptInvitation(jonas, id)]);
  await ended();
  expect([twice, hers.latest]).toEqual([matchId, { status: "accepted", matchId }]);
  const { seats, table, mode } = await storedMatch(matchId);
  expect([mode, seats.map(({ pupilId }) => pupilId)]).toEqual(["free", [amara.id, jonas.id]]);
  expect(table.chairs.map(({ seat }) => seat.level)).toEqual(["gold", "white"]);
  expect(table.settings).toMatchObject({ drift: true, caps: 6 });
});

test("whoever says no is not asked again at once, and the host is told only that it is over", async () => {
  const { amara, jonas, mei, id, hers, ended } = await asked();
  await declineInvitation(jonas, id);
  await ended();
  expect(hers.latest).toEqual({ status: "over" });
  await expect(acceptInvitation(jonas, id)).rejects.toThrow(OVER);
  await expect(ask(amara, jonas)).rejects.toThrow("can’t play just now");
  await expect(ask(amara, mei)).resolves.toEqual(expect.any(String));
  await expect(ask(jonas, amara)).resolves.toEqual(expect.any(String));
});

test("two whom the teacher keeps apart cannot invite each other", async () => {
  const { classId, amara, jonas, mei } = await school();
  await db().separation.create({ data: { classId, firstId: amara.id, secondId: jonas.id } });
  await expect(ask(amara, jonas)).rejects.toThrow("can’t play just now");
  await expect(ask(jonas, amara)).rejects.toThrow("can’t play just now");
  await expect(ask(amara, mei)).resolves.toEqual(expect.any(String));
});

type Scene = Awaited<ReturnType<typeof asked>>;

test.each<[string, (scene: Scene) => Promise<unknown>]>([
  ["is withdrawn", ({ amara }) => withdrawInvitation(amara)],
  ["gives way to another", ({ amara, mei }) => ask(amara, mei)],
  ["gives way to a game", ({ amara }) => play(amara)],
  [
    "expires",
    () =>
      db()
        .invitation.updateMany({ data: { expiresAt: new Date() } })
        .then(sweepInvitations),
  ],
])("an invitation that %s leaves both screens", async (_name, end) => {
  const scene = await asked();
  await end(scene);
  await scene.his.until(({ received }) => received.length === 0);
  await expect.poll(() => scene.hers.isGone).toBe(true);
  await expect(acceptInvitation(scene.jonas, scene.id)).rejects.toThrow(OVER);
});

test("an invitation lasts two minutes, and is over then even before it is swept", async () => {
  const { amara, jonas } = await school();
  const before = Date.now();
  const id = await ask(amara, jonas);
  const sentAt = (await db().invitation.findUniqueOrThrow({ where: { id } })).expiresAt.getTime() - 120_000;
  expect(sentAt >= before && sentAt <= Date.now()).toBe(true);
  await db().invitation.updateMany({ data: { expiresAt: new Date() } });
  expect(await invitationFor(jonas, id)).toEqual({ status: "over" });
  await expect(acceptInvitation(jonas, id)).rejects.toThrow(OVER);
});

test("an invitation is for its classmate alone", async () => {
  const { teacher, amara, jonas, mei, id } = await asked();
  const [stranger] = (await makeClass(teacher, { name: "Oak" })).pupils;
  await expect(ask(mei, stranger!)).rejects.toMatchObject({ code: "notFound" });
  await expect(ask(mei, mei)).rejects.toThrow("Choose who to play with.");
  for (const other of [amara, mei, stranger!, teacher, newGuest()]) {
    await expect(acceptInvitation(other, id)).rejects.toThrow(OVER);
    await declineInvitation(other, id);
    if (other === amara) continue;
    expect(await invitationFor(other, id)).toEqual({ status: "over" });
    await expect((await live.connect(other)).watch("invitation", { id })).rejects.toThrow("notFound");
  }
  expect(await invitationFor(jonas, id)).toMatchObject({ status: "received" });
});

test("with invitations off none is sent or accepted, and bots still play", async () => {
  const { classId, amara, jonas, id } = await asked();
  await db().class.update({ where: { id: classId }, data: { invitations: false } });
  await expect(acceptInvitation(jonas, id)).rejects.toThrow("turned invitations off");
  await expect(ask(jonas, amara)).rejects.toThrow("turned invitations off");
  expect((await storedMatch(await play(amara))).mode).toBe("free");
});

test("a host who has left the class is not seated", async () => {
  const { teacher, classId, amara, jonas, id } = await asked();
  await removePupil(teacher, classId, amara.id);
  await expect(acceptInvitation(jonas, id)).rejects.toThrow("not in your class any more");
  expect(await db().match.count()).toBe(0);
});

test("N2: two who press Play again at once meet at one table, where the loser starts", async () => {
  const { amara, jonas, id } = await asked({ golden: true });
  const first = await acceptInvitation(jonas, id);
  await changeMatches(async (batch) => {
    const match = await batch.match(first);
    (match.table.state as State).hunt.points.red = 5;
    batch.send(match, { type: "finish" });
  });
  const [hers, his] = await Promise.all([playAgain(amara, first), playAgain(jonas, first)]);
  const [{ invitationId }, { matchId }] = [hers as { invitationId: string }, his as { matchId: string }];
  expect(await invitationFor(amara, invitationId)).toEqual({ status: "accepted", matchId });
  expect(await playAgain(amara, first)).toEqual({ matchId });
  const { seats, table } = await storedMatch(matchId);
  expect(seats.map(({ pupilId }) => pupilId)).toEqual([amara.id, jonas.id]);
  expect(table.settings).toMatchObject({ golden: true, starter: 1 });
  expect(await db().match.count()).toBe(2);
});

test("a friend is never seated in a rematch without agreeing to it", async () => {
  const { amara, jonas, id, his } = await asked();
  const first = await acceptInvitation(jonas, id);
  await finishMatch(first);
  await playAgain(amara, first);
  const { received } = await his.until((news) => news.received[0]?.rematchOf === first);
  expect(await db().match.count()).toBe(1);
  const matchId = await acceptInvitation(jonas, received[0]!.id);
  expect(await db().match.findUnique({ where: { id: first } })).toMatchObject({ rematchId: matchId });
});

test.each([
  ["get-it", { variant: "reverse" }, "get-it-early", { stars: 5 }],
  ["number-hunt", { drift: true }, "number-hunt", { early: true, drift: false }],
  ["same-number-hunt", { early: false }, "same-number-hunt", { early: true }],
])(
  "an early learner who is asked to %s is offered its early form, and plays that",
  async (game, options, form, settings) => {
    const { amara, jonas } = await school();
    await db().pupil.update({ where: { id: jonas.id }, data: { level: "early" } });
    const id = await invite(amara, choose({ game, company: "friend", classmate: jonas.id, options }));
    for (const pupil of [amara, jonas]) expect(await invitationFor(pupil, id)).toMatchObject({ offer: { game: form } });
    const first = await acceptInvitation(jonas, id);
    await finishMatch(first);
    await playAgain(amara, first);
    const { matchId: second } = (await playAgain(jonas, first)) as { matchId: string };
    for (const matchId of [first, second]) {
      expect(await storedMatch(matchId)).toMatchObject({ game: form, table: { settings } });
    }
  },
);
