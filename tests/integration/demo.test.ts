import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { enterAsPupil, enterAsTeacher } from "@/app/(yard)/demo/actions";
import { GAMES, type GameId } from "@/lib/games/list";
import { parseTable } from "@/lib/games/table/table";
import { grouped } from "@/lib/learning/insight/grouped";
import { randomFrom, seedFromNumber } from "@/lib/maths/random";
import { signInAs } from "@/lib/server/auth/current";
import { classesOf } from "@/lib/server/classes/classes";
import { databaseFile } from "@/lib/server/data-folder";
import { db } from "@/lib/server/db/client";
import { CLASSES } from "@/lib/server/demo/cast";
import { demoPeople, demoPupil, demoTeacher } from "@/lib/server/demo/doors";
import { emptyDemoFolder, holdsEdition, markEdition, refuseDemoFolder } from "@/lib/server/demo/folder";
import { answerTo } from "@/lib/server/demo/learner";
import { editionOf, makeDemo } from "@/lib/server/demo/make";
import { classHomework, homeworkDetail } from "@/lib/server/homework/lists";
import { classReport } from "@/lib/server/reports/class-report";
import { earlyRows, readyToMoveOn } from "@/lib/server/reports/early";
import { habitsOver } from "@/lib/server/reports/mistakes";
import { classSubject } from "@/lib/server/reports/subject";
import { todayFor } from "@/lib/server/reports/today";
import { config, setConfig } from "@/lib/server/runtime";
import { seatingPlansOf } from "@/lib/server/sessions/groups";
import { tournamentDeskFeed } from "@/lib/server/tournaments/desk-feed";
import { tournamentSessionOf } from "@/lib/server/tournaments/reading";
import { closeTestDatabase, openTestDatabase } from "@/tests/support/database";

// Setting a cookie needs a request, and there is none here.
vi.mock("@/lib/server/auth/current", () => ({ signInAs: vi.fn() }));

// Early on a Sunday, an hour before the clocks go forward.
const moment = { now: Date.parse("2026-03-29T00:20Z"), timeZone: "Europe/London" };

describe("the made-up school", () => {
  beforeAll(async () => {
    await openTestDatabase({ demo: true });
    await makeDemo(moment);
  }, 180_000);
  afterAll(closeTestDatabase);

  test("two classes improve over eight weeks that end today, and their pupils differ", async () => {
    const teacher = await demoTeacher();
    const classes = await classesOf(teacher);
    expect(classes).toMatchObject([
      { name: "Acorn", inLesson: false },
      { name: "Maple", inLesson: false },
    ]);
    for (const { id } of classes) {
      const { progress, pupils } = await classReport(await classSubject(teacher, id, {}, moment.now));
      expect(progress.weeks.filter(({ figures }) => figures.rightFirstTime.percent !== null)).toHaveLength(8);
      expect(progress.change?.trend).toBe("up");
      const percents = pupils.map(({ figures }) => figures.rightFirstTime.percent!);
      expect(Math.max(...percents) - Math.min(...percents)).toBeGreaterThan(15);
      expect(pupils.map(({ lastPlayed }) => lastPlayed)).toContain("2026-03-29");
    }
  });

  test("early learners differ in what they know and in the help that they need, and some are ready to move on", async () => {
    const teacher = await demoTeacher();
    const subject = await classSubject(teacher, (await classesOf(teacher))[0]!.id, {}, moment.now);
    const rows = await earlyRows(subject, (await classReport(subject)).pupils);
    expect(new Set(rows.map(({ number }) => number.countsTo)).size).toBeGreaterThan(2);
    expect(rows.filter(({ number }) => number.takingAway.secure > 0).length).toBeGreaterThan(0);
    const alone = rows.map(({ pupil }) => pupil.figures.targetsMade.percent!);
    expect(Math.max(...alone) - Math.min(...alone)).toBeGreaterThan(10);
    const ready = await readyToMoveOn(teacher, subject.classId, moment.now);
    expect(ready.length).toBeGreaterThan(0);
    expect(ready.length).toBeLessThan(rows.length);
  });

  test("some pupils need attention, and a habit belongs to some of the class and not to all", async () => {
    const teacher = await demoTeacher();
    const maple = (await classesOf(teacher)).at(-1)!;
    const [attention] = (await todayFor(teacher, [maple.id], moment.now)).attention;
    // The cast is listed weakest first. Which of them slip in a given week turns on every deal before it.
    const ranks = attention!.pupils.map(({ pupil }) => CLASSES[0]!.names.indexOf(pupil.name));
    expect(ranks.length).toBeGreaterThanOrEqual(2);
    expect(ranks.filter((rank) => rank < 0 || rank > 4)).toEqual([]);
    const habits = await habitsOver(await classSubject(teacher, maple.id, {}, moment.now));
    const counts = [...grouped(habits, ({ pattern }) => pattern).values()].map(({ length }) => length);
    expect(counts.length).toBeGreaterThanOrEqual(3);
    expect(Math.max(...counts)).toBeLessThan(16);
  });

  test("every game is played, in lessons and freely, and each stored match opens at its result", async () => {
    const played = await db().attempt.groupBy({ by: ["game", "mode"] });
    for (const game of ["get-it", "get-it-early", "number-hunt", "same-number-hunt"]) {
      expect(played).toEqual(
        expect.arrayContaining([
          { game, mode: "live" },
          { game, mode: "free" },
        ]),
      );
    }
    for (const match of await db().match.findMany()) {
      const game = GAMES[match.game as GameId];
      expect(game.result(parseTable(game, match.state).state as never)).not.toBeNull();
    }
    expect(await db().session.count({ where: { kind: "live", participants: { none: {} } } })).toBe(0);
    expect(await db().match.count({ where: { seats: { none: {} } } })).toBe(0);
  });

  test("homework is past, open and to come, with pupils in every state, and each visitor's pupil has some to do", async () => {
    const teacher = await demoTeacher();
    const visitors = (await demoPeople())!.pupils.map(({ id }) => id);
    for (const { id } of await classesOf(teacher)) {
      const all = await classHomework(teacher, id, moment.now);
      expect(new Set(all.map(({ stage }) => stage))).toEqual(new Set(["past", "open", "coming"]));
      const weeks = await Promise.all(all.map((each) => homeworkDetail(teacher, each.id, moment.now)));
      const pupils = weeks.flatMap((week) => week.pupils);
      expect(new Set(pupils.map(({ status }) => status)).size).toBe(5);
      expect([pupils.some(({ onPaper }) => onPaper), pupils.some(({ extended }) => extended)]).toEqual([true, true]);
      const theirs = weeks.find(({ stage }) => stage === "open")!.pupils.filter((pupil) => visitors.includes(pupil.id));
      expect(new Set(theirs.map(({ status }) => status))).toEqual(new Set(["notStarted"]));
    }
    const games = await db().attempt.groupBy({ by: ["game"], where: { mode: "homework" } });
    expect(games.map(({ game }) => game).sort()).toEqual(["get-it", "get-it-early", "warm-up"]);
  });

  test("the older class has saved groups, which keep its two pupils apart", async () => {
    const teacher = await demoTeacher();
    const { groupings, apart } = await seatingPlansOf(teacher, (await classesOf(teacher))[1]!.id);
    const tables = apart[0]!.map((id) => groupings[0]!.groups.findIndex((group) => group.includes(id)));
    expect(tables.sort()).toEqual([0, 1]);
  });

  test("the older class has held a tournament, in which everyone has a result in each round", async () => {
    const teacher = await demoTeacher();
    const sessionId = (await tournamentSessionOf(teacher, (await classesOf(teacher))[1]!.id))!;
    const { standings, phase } = (await tournamentDeskFeed.read(teacher, { sessionId })).tournament!;
    expect(phase).toBe("over");
    expect(standings.map(({ outcomes }) => outcomes.filter(Boolean).length)).toEqual(Array(21).fill(3));
    expect(standings[0]!.points).toBeGreaterThan(standings.at(-1)!.points);
  });

  test("one-click sign-in works in the demo, and is refused in any other mode", async () => {
    const { pupils } = (await demoPeople())!;
    expect(pupils.map(({ level }) => level)).toEqual(["early", "white", "gold"]);
    const form = new FormData();
    form.set("pupilId", pupils[0]!.id);

    setConfig({ ...config(), demo: false });
    const refusal = { status: "refused", message: "One-click sign-in is only for the made-up school." };
    expect([await enterAsTeacher(), await enterAsPupil(form), await demoPeople()]).toEqual([refusal, refusal, null]);
    expect(signInAs).not.toHaveBeenCalled();

    setConfig({ ...config(), demo: true });
    await expect(enterAsPupil(form)).rejects.toThrow("NEXT_REDIRECT");
    expect(signInAs).toHaveBeenCalledWith(expect.objectContaining({ kind: "pupil", id: pupils[0]!.id }));
  });

  test("each pupil's attempts are stored in order of time, as roll-ups need, and none is in the future", async () => {
    const rows = await db().attempt.findMany({
      select: { pupilId: true, at: true },
      orderBy: [{ pupilId: "asc" }, { id: "asc" }],
    });
    const early = rows.filter((row, place) => row.pupilId === rows[place - 1]?.pupilId && row.at < rows[place - 1]!.at);
    expect([early, rows.filter(({ at }) => +at > moment.now)]).toEqual([[], []]);
  });

  test("nobody is offered, or let in, from an archived class", async () => {
    const [early] = (await demoPeople())!.pupils;
    await db().class.updateMany({ where: { name: "Acorn" }, data: { archivedAt: new Date() } });
    onTestFinished(async () => void (await db().class.updateMany({ data: { archivedAt: null } })));
    expect((await demoPeople())!.pupils.map(({ level }) => level)).toEqual(["white", "gold"]);
    await expect(demoPupil(early!.id)).rejects.toMatchObject({ code: "notFound" });
  });
});

test("a strong child still trips on their weak table, with a neighbouring fact or the wrong operation", () => {
  const random = randomFrom(seedFromNumber(1));
  const learner = { strength: 0.9, gain: 0.5, weakTable: 7, weakAcrossTen: false };
  const slips = (left: number) =>
    Array.from({ length: 300 }, () => answerTo({ left, operator: "*", right: 8 }, learner, 0, random)).filter(
      (answer) => answer !== left * 8,
    );
  expect(new Set(slips(7))).toEqual(new Set([48, 49, 63, 64, 15]));
  expect(slips(7).length).toBeGreaterThan(4 * slips(6).length);
});

describe("the demo's folder", () => {
  function newFolder() {
    const folder = mkdtempSync(path.join(tmpdir(), "numberyard-test-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    return folder;
  }

  test("a real school is never erased, and a real server never opens the made-up one", () => {
    const [real, madeUp] = [newFolder(), newFolder()];
    writeFileSync(databaseFile(real), "a term's work");
    expect(() => emptyDemoFolder(real)).toThrow("holds a real school");
    expect(readFileSync(databaseFile(real), "utf8")).toBe("a term's work");
    refuseDemoFolder(real);
    emptyDemoFolder(madeUp);
    expect(() => refuseDemoFolder(madeUp)).toThrow("holds the made-up school");
  });

  test("it is reused only when it was finished, and on the same day", () => {
    const folder = newFolder();
    const editionAfter = (hours: number) => editionOf({ ...moment, now: moment.now + hours * 3_600_000 });
    emptyDemoFolder(folder);
    writeFileSync(databaseFile(folder), "half made");
    expect(holdsEdition(folder, editionAfter(0))).toBe(false);
    markEdition(folder, editionAfter(0));
    expect([20, 24].map((hours) => holdsEdition(folder, editionAfter(hours)))).toEqual([true, false]);
    emptyDemoFolder(folder);
    expect(readFileSync(databaseFile(folder), "utf8")).toBe("");
  });
});
