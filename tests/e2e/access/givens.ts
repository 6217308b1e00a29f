import type { View } from "@/lib/games/get-it/view-types";
import { gameOf, settingsFor } from "@/lib/games/settings-for";
import { plainProfile } from "@/lib/learning/profile";
import { pupilAccount, takeTry } from "@/lib/server/auth/slowing";
import { openBoard, finishBoard } from "@/lib/server/board/board";
import { startChallenge } from "@/lib/server/challenges/change";
import { movePupils } from "@/lib/server/classes/move-pupils";
import { archiveClass } from "@/lib/server/classes/put-away";
import { db } from "@/lib/server/db/client";
import { invite } from "@/lib/server/free-play/invitations";
import { setHomework } from "@/lib/server/homework/set";
import { sheetsOf } from "@/lib/server/homework/sheets";
import { changeMatches } from "@/lib/server/matches/change";
import { holderOf } from "@/lib/server/matches/stored";
import { issueSetupPath } from "@/lib/server/school/setup";
import { keepApart } from "@/lib/server/sessions/apart";
import { controlLesson } from "@/lib/server/sessions/controls";
import { endSession, startSession } from "@/lib/server/sessions/start";
import { startTournament } from "@/lib/server/tournaments/controls";
import { step, target } from "@/tests/support/attempts";
import { DEAL } from "@/tests/support/class-challenge";
import { choose, play } from "@/tests/support/free-play";
import { record } from "@/tests/support/history";
import { finishMatch, storedMatch } from "@/tests/support/matches";
import { makeClass } from "@/tests/support/people";
import { GUEST, type TestClass } from "./school";

const dayFromNow = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

/** A lesson in which the pupil and the classmate are at one table, and the pupil has done some work. */
export async function inLesson({ teacher, pupil, classmate }: TestClass) {
  const { classId } = pupil;
  const sessionId = await startSession(teacher, classId, { game: "get-it", level: null, options: {} });
  const profile = plainProfile("white");
  const players = [pupil, classmate].map((each) => ({ holder: holderOf(each), pupilId: each.id, profile }));
  const about = { game: "get-it", mode: "live", classId, sessionId } as const;
  const matchId = await changeMatches(async (batch) => {
    const id = await batch.open({ ...about, players, settings: settingsFor("get-it", "white", "session", {}) });
    const seated = { sessionId, matchId: id, tableNumber: 1, joinedAt: new Date(), profile: JSON.stringify(profile) };
    await batch.tx.participant.createMany({ data: players.map(({ pupilId }) => ({ pupilId, ...seated })) });
    return id;
  });
  const work = { ...about, matchId, pupilId: pupil.id, timeZone: "Europe/London", at: Date.now(), practisedMs: 5000 };
  const attempts = [...Array.from({ length: 12 }, () => step("right")), target("made")];
  await record(...attempts.map((attempt) => ({ ...work, level: "white" as const, attempt })));
  const { id } = await db().attempt.findFirstOrThrow({ where: { matchId, kind: "target" } });
  return { sessionId, matchId, attemptId: String(id) };
}

/** The pupil is an early learner, in a lesson that has its switch for coming in by picture this way. */
export const pictureEntry =
  (on: boolean) =>
  async ({ teacher, pupil }: TestClass) => {
    await db().pupil.update({ where: { id: pupil.id }, data: { level: "early" } });
    const sessionId = await startSession(teacher, pupil.classId, { game: "get-it", level: null, options: {} });
    await controlLesson(teacher, sessionId, { type: "pictureEntry", on });
  };

export async function atResult(at: TestClass) {
  const lesson = await inLesson(at);
  await finishMatch(lesson.matchId);
  return lesson;
}

/** The lesson's work also stands as the pupil's placement, and suggests another level than theirs. */
export async function afterLesson(at: TestClass) {
  const lesson = await inLesson(at);
  await endSession(at.teacher, lesson.sessionId);
  await db().participant.updateMany({ where: { pupilId: at.pupil.id }, data: { placementId: lesson.matchId } });
  await db().pupil.update({ where: { id: at.pupil.id }, data: { level: "gold" } });
  return lesson;
}

export async function inChallenge(at: TestClass) {
  return { sessionId: await startChallenge(at.teacher, at.pupil.classId, DEAL) };
}

export async function inTournament(at: TestClass) {
  const { sessionId } = await inLesson(at);
  await startTournament(at.teacher, sessionId, { games: ["get-it"], rounds: 2, capMinutes: 5, showLeaders: false });
  return { sessionId };
}

export async function seatingPlans({ teacher, pupil: { classId, id }, classmate }: TestClass) {
  await keepApart(teacher, classId, { first: id, second: classmate.id });
  return { groupingId: (await db().grouping.create({ data: { classId, name: "Reading", groups: "[]" } })).id };
}

export const HOMEWORK = {
  ...{ game: "get-it", level: "white", goalKind: "games", goalCount: "2" },
  ...{ startDay: dayFromNow(-1), startTime: "09:00", dueDay: dayFromNow(5), dueTime: "09:00" },
};

/** Set for the pupil alone, who has a printed sheet. */
export async function homeworkSet({ teacher, pupil }: TestClass) {
  const rest = { options: {}, focus: null, warmUp: false, classIds: [pupil.classId], pupilIds: [pupil.id] };
  const [sessionId] = await setHomework(teacher, { ...HOMEWORK, ...rest });
  await sheetsOf(teacher, sessionId!);
  return { sessionId: sessionId! };
}

export async function playing({ pupil }: TestClass) {
  const matchId = await play(pupil, { game: "get-it" });
  const { table } = await storedMatch(matchId);
  const game = gameOf("get-it");
  const { deal } = game.view(table.state, { seats: [0] }) as View;
  return { matchId, question: game.question(table.state, 0), deal: String(deal) };
}

export async function played(at: TestClass) {
  const { matchId } = await playing(at);
  await finishMatch(matchId);
  return { matchId };
}

export async function guestPlaying() {
  return { matchId: await play(GUEST) };
}

/** The pupil has asked the classmate to play. */
export async function invited({ pupil, classmate }: TestClass) {
  const invitationId = await invite(pupil, choose({ company: "friend", classmate: classmate.id }));
  await db().invitation.updateMany({ data: { expiresAt: new Date(dayFromNow(2)) } });
  return { invitationId };
}

export async function atBoard({ teacher }: TestClass) {
  return {
    matchId: await openBoard(teacher, { game: "get-it", level: "white", options: {}, teams: 2, clocks: false }),
  };
}

export async function afterBoard(at: TestClass) {
  const { matchId } = await atBoard(at);
  await finishBoard(at.teacher, matchId);
  return { matchId };
}

/** The teacher has a second class, which the pupil is in too. */
export async function twoClasses({ teacher, pupil, values }: TestClass) {
  const { id } = await makeClass(teacher, { name: `${values.className} set`, names: ["Zed"] });
  await movePupils(teacher, pupil.classId, { pupilIds: [pupil.id], to: id, how: "share" });
  return { secondClassId: id };
}

export const archived = ({ teacher, pupil }: TestClass) => archiveClass(teacher, pupil.classId);

export const wrongPictures = async ({ pupil }: TestClass) => void (await takeTry(pupilAccount(pupil.id)));

export async function unclaimed() {
  await db().teacher.deleteMany();
  return { setupToken: (await issueSetupPath())!.split("=")[1]! };
}
