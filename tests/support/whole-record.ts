import { DAY_MS } from "@/lib/learning/durations";
import { pupilAccount, takeTry } from "@/lib/server/auth/slowing";
import { db } from "@/lib/server/db/client";
import { setHomework } from "@/lib/server/homework/set";
import { sheetsOf } from "@/lib/server/homework/sheets";
import { holderOf } from "@/lib/server/matches/stored";
import { keepApart } from "@/lib/server/sessions/apart";
import { step, target } from "./attempts";
import { record } from "./history";
import { homeworkDetails } from "./homework";
import { openMatch } from "./matches";
import { makeClass, makeTeacher } from "./people";

/** The tables that never hold a pupil's id or name. Every other must have a row of Anneliese's in `wholeRecord`. */
export const ABOUT_NO_PUPIL = [
  ...["School", "Teacher", "StaffIdentity", "Class", "Teaching", "MailServer", "ServerLease"],
  ...["Homework", "Match", "Tournament", "TournamentTable"],
];

/** A class in which Anneliese is in every table that can name a pupil, and shares what she can with Bartholomew. */
export async function wholeRecord() {
  const teacher = await makeTeacher();
  const names = ["Anneliese Quarrington", "Bartholomew Featherstone", "Cressida Winterbourne"];
  const { id: classId, pupils } = await makeClass(teacher, { names });
  const [anneliese, bartholomew, cressida] = [pupils[0]!, pupils[1]!, pupils[2]!];
  const [pupilId, now] = [anneliese.id, new Date()];
  const both = [pupilId, bartholomew.id];

  const shared = await openMatch("get-it", [anneliese, bartholomew]);
  const alone = await openMatch("get-it", [anneliese], { settings: { variant: "practice" } });
  const paired = await openMatch("number-hunt", [anneliese, "easy"]);
  await db().seat.updateMany({ where: { matchId: paired }, data: { partnerId: cressida.id } });
  const about = { classId, timeZone: "Europe/London", sessionId: null, game: "get-it", mode: "free" } as const;
  for (const [who, matchId] of [[pupilId, alone], ...both.map((id) => [id, shared])] as [string, string][]) {
    const work = { ...about, pupilId: who, matchId, level: "white", practisedMs: 5000 } as const;
    const tries = [step("wrong", { left: "6", answer: "42" }), step("right"), target("made")];
    await record(
      ...[3, 2, 1].flatMap((days) => tries.map((attempt) => ({ ...work, attempt, at: +now - days * DAY_MS }))),
    );
  }
  const rating = { pupilId, rating: 1200, deals: 1, recent: "[]" };
  await db().pupilRating.upsert({ where: { pupilId }, create: rating, update: {} });
  await db().ratingDay.create({ data: { pupilId, day: "2020-01-01", rating: 1200 } });
  await db().levelLeft.create({ data: { pupilId, level: "white", advice: "up", until: now } });

  const [homeworkId] = await setHomework(teacher, homeworkDetails(classId, { pupilIds: both }));
  await sheetsOf(teacher, homeworkId!);

  const groups = JSON.stringify([both, [cressida.id]]);
  const talk = JSON.stringify({ picks: [{ key: "7*8", pupilId }], shown: 1, named: true });
  await db().grouping.create({ data: { classId, name: "Reading", groups } });
  await db().session.create({
    data: {
      ...{ classId, game: "get-it", options: "{}", groups, startedAt: now, endedAt: now },
      participants: {
        create: [
          { pupilId, joinedAt: now },
          { pupilId: cressida.id, joinedAt: now, sharesWith: pupilId },
        ],
      },
      projector: { create: { following: JSON.stringify(both) } },
      challenges: { create: { cards: "7 8", target: 56, solved: "[]", talk, startedAt: now } },
    },
  });
  await keepApart(teacher, classId, { first: pupilId, second: cressida.id });
  await takeTry(pupilAccount(pupilId));
  const offer = { id: "an-invitation", classId, game: "get-it", level: "white", options: "{}" };
  await db().invitation.create({
    data: { ...offer, host: holderOf(bartholomew), invitee: holderOf(anneliese), expiresAt: new Date(+now + DAY_MS) },
  });

  const family = { token: "her-familys-link", note: "She explains her working <b>clearly</b>", noteOn: "2020-01-01" };
  const mail = { stopToken: "her-stop-link", confirmToken: "her-confirm-link", address: "mum@home.test", askedAt: now };
  await db().family.create({ data: { classId, pupilId, ...family, mails: { create: mail } } });
  const { cardToken, pupil } = await db().enrolment.findFirstOrThrow({ where: { pupilId }, include: { pupil: true } });
  const keys = [cardToken, pupil.picturePassword, family.token, mail.stopToken, mail.confirmToken, mail.address];
  return { teacher, classId, anneliese, bartholomew, cressida, shared, alone, paired, note: family.note, keys };
}
