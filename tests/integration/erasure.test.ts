import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import Database from "better-sqlite3";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { jsonRecord, readableRecord } from "@/app/(desk)/desk/records/[pupilId]/download/files";
import { columnTitle, isForReaders } from "@/components/privacy/record-columns";
import { actorFromCookies } from "@/lib/server/auth/cookies";
import { removePupil } from "@/lib/server/classes/change-pupils";
import { movePupils } from "@/lib/server/classes/move-pupils";
import { purgeClasses } from "@/lib/server/classes/purge";
import { deleteClass, UNDO_MS } from "@/lib/server/classes/put-away";
import { databaseFile, openDataFolder } from "@/lib/server/data-folder";
import { db } from "@/lib/server/db/client";
import { closeDatabase, openDatabase } from "@/lib/server/db/open";
import { playAgain } from "@/lib/server/free-play/rematch";
import { pupilsWithRecords, recordHolder } from "@/lib/server/privacy/access";
import { eraseIf, erasePupil, finishErasures } from "@/lib/server/privacy/erase";
import { recordParts } from "@/lib/server/privacy/record";
import { scrub } from "@/lib/server/privacy/scrub";
import * as steps from "@/lib/server/privacy/steps";
import { clearRuntime, config, setConfig } from "@/lib/server/runtime";
import { endSession, startSession } from "@/lib/server/sessions/start";
import { summaryOf } from "@/lib/server/sessions/summary";
import { addToClass } from "@/lib/server/staff/class-teachers";
import { step } from "@/tests/support/attempts";
import { POSTGRES, withFreshDatabase } from "@/tests/support/database";
import { record } from "@/tests/support/history";
import { eventually, skip, withLessons } from "@/tests/support/lessons";
import { finishMatch } from "@/tests/support/matches";
import { cookieFor, makeClass, makeTeacher } from "@/tests/support/people";
import { keptRelease, keptReleases } from "@/tests/support/releases/kept";
import { matchesInPlay, playOn } from "@/tests/support/releases/play";
import { everyReport } from "@/tests/support/releases/reports";
import { openLesson } from "@/tests/support/tournament";
import { allTables, inFileBytes, rowsOf, tablesHolding } from "@/tests/support/traces";
import { ABOUT_NO_PUPIL, wholeRecord } from "@/tests/support/whole-record";

/** The schema's tables begin with a capital. The rest are the database's and the migrations' own. */
const schemaTables = async () => (await allTables()).filter((name) => /^[A-Z]/.test(name));

async function expectNoTrace(...texts: string[]) {
  expect(await tablesHolding(...texts)).toEqual([]);
  expect(inFileBytes(...texts)).toEqual([]);
}

async function whole(pieces: AsyncIterable<string>) {
  let text = "";
  for await (const piece of pieces) text += piece;
  return text;
}

describe("one pupil's record", () => {
  withFreshDatabase();

  test("every table is either known to name no pupil, or is tried here; and the manual lists it", async () => {
    const { anneliese } = await wholeRecord();
    const tables = await schemaTables();
    // A new table fails this. Give Anneliese a row in it, and the tests below then ask for its export and erasure.
    expect(await tablesHolding(anneliese.id)).toEqual(tables.filter((name) => !ABOUT_NO_PUPIL.includes(name)));
    const manual = readFileSync("docs/privacy.md", "utf8");
    expect(tables.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
  });

  test("is exported from every table, with no key and nothing of another child", async () => {
    const { teacher, anneliese, bartholomew, cressida, note, keys } = await wholeRecord();
    const holder = await recordHolder(teacher, anneliese.id);
    const [json, page] = [await whole(jsonRecord(holder, 0)), await whole(readableRecord(holder, 0))];
    const parts = JSON.parse(json) as Record<string, unknown[]>;
    // These hold only the id, to say who sat together or whose game was on the projector.
    const pointers = ["Challenge", "Projector", "Session"];
    expect((await tablesHolding(anneliese.id)).filter((name) => !parts[name]?.length)).toEqual(pointers);
    expect([parts["Attempt"]!.length, parts["Seat"]!.length]).toEqual([18, 3]);
    expect(parts["Family"]).toMatchObject([{ note, hasLink: true }]);
    expect(page).toContain("She explains her working &#60;b&#62;clearly");
    expect(page).toContain("<td>Name</td><td>Anneliese Quarrington</td>");
    expect(page).not.toContain("Nothing is stored");
    const others = [bartholomew, cressida].flatMap(({ id, name }) => [id, name]);
    expect([...keys, ...others].filter((text) => (json + page).includes(text))).toEqual([]);
  });

  test("is read in a family's words, with no name of a column or stored code", async () => {
    const { teacher, anneliese } = await wholeRecord();
    const unnamed = new Set<string>();
    for (const [part, pages] of recordParts(anneliese.id)) {
      for await (const rows of pages) {
        for (const column of rows.flatMap(Object.keys).filter(isForReaders))
          if (!columnTitle(part, column)) unnamed.add(`${part}.${column}`);
      }
    }
    expect([...unnamed]).toEqual([]);
    const page = await whole(readableRecord(await recordHolder(teacher, anneliese.id), 0));
    expect(page).toContain("<td>Level</td><td>White</td>");
    expect(page).toMatch(
      /<td>7 × 8<\/td><td>Secure<\/td><td>[\d-]+ right, [\d-]+ right, [\d-]+ right<\/td><td>[\d-]+: Secure</,
    );
    expect(page.match(/<t[dh]>[^<]*[a-z][A-Z\d][^<]*/g)).toBeNull();
  });

  test("is exported and erased whole when it is many pages long, and all of one moment", async () => {
    const { teacher, classId, anneliese, alone } = await wholeRecord();
    const work = { classId, pupilId: anneliese.id, matchId: alone, sessionId: null, timeZone: "UTC", at: Date.now() };
    const one = { ...work, game: "get-it", mode: "free", level: "white", practisedMs: 1 } as const;
    await record(...Array.from({ length: 432 }, () => ({ ...one, attempt: step("wrong") })));
    const parts = JSON.parse(await whole(jsonRecord(await recordHolder(teacher, anneliese.id), 0)));
    expect(new Set(parts.Attempt.map(({ id }: { id: number }) => id)).size).toBe(450);
    expect([parts.Attempt.length, parts.Mistake.length]).toEqual([450, 438]);
    await erasePupil(teacher, anneliese.id);
    await expectNoTrace(anneliese.id);
  });

  test("is erased from every table and from the file's bytes, and classmates keep theirs", async () => {
    const { teacher, anneliese, bartholomew, cressida, shared, alone, paired, note, keys } = await wholeRecord();
    const hers = [anneliese.id, "Anneliese", "Quarrington", note, ...keys];
    if (!POSTGRES) expect(inFileBytes(...hers)).toEqual(hers);
    const cookie = await cookieFor(anneliese);
    const his = async () => {
      const tables = ["Attempt", "DayTotal", "SkillTotal", "PupilFact", "Mistake", "Assignment"];
      return (await Promise.all(tables.map(rowsOf))).flat().filter((row) => row.includes(bartholomew.id));
    };
    const before = await his();

    await erasePupil(teacher, anneliese.id);
    await expectNoTrace(...hers);
    expect(await actorFromCookies(cookie)).toBeNull();
    expect((await his()).sort()).toEqual(before.sort());
    const seatsAt = (matchId: string) => db().seat.findMany({ where: { matchId }, orderBy: { seat: "asc" } });
    expect(await seatsAt(shared)).toMatchObject([
      { holder: "pupil:erased", pupilId: null },
      { pupilId: bartholomew.id },
    ]);
    expect(await seatsAt(paired)).toMatchObject([{ pupilId: cressida.id, partnerId: null }]);
    expect(await db().match.count({ where: { id: alone } })).toBe(0);
    expect((await db().grouping.findFirstOrThrow()).groups).toBe(JSON.stringify([[bartholomew.id], [cressida.id]]));
    await expect(erasePupil(teacher, anneliese.id)).rejects.toMatchObject({ code: "notFound" });
  });

  test("a classmate who presses Play again is not left waiting for them", async () => {
    const { teacher, anneliese, bartholomew, shared } = await wholeRecord();
    await finishMatch(shared);
    await erasePupil(teacher, anneliese.id);
    await expect(playAgain(bartholomew, shared)).rejects.toThrow("They can’t play again.");
  });

  test("an erasure that is cut short has taken the name and the keys, and is finished by the job", async () => {
    const { teacher, anneliese, keys } = await wholeRecord();
    vi.spyOn(steps, "deleteAttempts").mockRejectedValueOnce(new Error("Power cut"));
    await expect(erasePupil(teacher, anneliese.id)).rejects.toThrow("Power cut");
    expect(await tablesHolding(anneliese.name, ...keys)).toEqual([]);
    expect(await tablesHolding(anneliese.id)).toContain("Attempt");
    await finishErasures();
    await scrub();
    await expectNoTrace(anneliese.id, anneliese.name);
  });

  test.skipIf(POSTGRES)(
    "a large file is written afresh only by the background job, once no class is playing",
    async () => {
      const { teacher, classId, anneliese } = await wholeRecord();
      const owed = async () => (await db().school.findFirstOrThrow()).scrubsOwed;
      await db().grouping.create({ data: { classId, name: "Large", groups: `[${" ".repeat(9_000_000)}]` } });
      const sessionId = await startSession(teacher, classId, { game: "get-it", level: null, options: {} });
      await erasePupil(teacher, anneliese.id);
      await scrub(true);
      expect(await owed()).toBe(1);
      await endSession(teacher, sessionId);
      await scrub(true);
      expect(await owed()).toBe(0);
      await expectNoTrace(anneliese.id, anneliese.name);
    },
  );

  test.skipIf(POSTGRES).for(["before", "after"])(
    "a backup that began %s an erasure is left whole, and the scrubbing stays owed until it ends",
    async (when) => {
      const { teacher, anneliese } = await wholeRecord();
      const owed = async () => (await db().school.findFirstOrThrow()).scrubsOwed;
      // A backup is one long read, on a connection of its own.
      const backup = new Database(databaseFile(config().dataDir));
      onTestFinished(() => void backup.close());
      const pupils = () => backup.prepare(`SELECT count(*) FROM "Pupil"`).pluck().get();
      if (when === "after") await eraseIf(anneliese.id, () => Promise.resolve(true));
      backup.exec("BEGIN");
      const seen = pupils();
      await (when === "after" ? scrub(true) : erasePupil(teacher, anneliese.id));
      expect([seen, pupils(), await db().pupil.count(), await owed()]).toEqual(
        when === "after" ? [2, 2, 2, 1] : [3, 3, 2, 1],
      );
      backup.exec("COMMIT");
      await scrub();
      expect(await owed()).toBe(0);
      await expectNoTrace(anneliese.id, anneliese.name);
    },
  );

  test("is for a teacher of all their classes or an administrator, also once they have been removed", async () => {
    const { teacher, classId, anneliese } = await wholeRecord();
    const [colleague, stranger, admin] = [
      await makeTeacher(),
      await makeTeacher(),
      await makeTeacher({ isAdmin: true }),
    ];
    const support = await makeClass(teacher, { name: "Support" });
    await movePupils(teacher, classId, { pupilIds: [anneliese.id], to: support.id, how: "share" });
    await addToClass(teacher, support.id, colleague.id);
    await removePupil(teacher, classId, anneliese.id);

    expect(await pupilsWithRecords(stranger, classId)).toEqual([]);
    await expect(erasePupil(stranger, anneliese.id)).rejects.toMatchObject({ code: "notFound" });
    expect(await recordHolder(colleague, anneliese.id)).toMatchObject({
      isWhollyTheirs: false,
      classes: [{ name: "Support" }],
    });
    await expect(erasePupil(colleague, anneliese.id)).rejects.toMatchObject({ code: "forbidden" });
    expect((await pupilsWithRecords(admin, classId))[0]).toMatchObject({ name: anneliese.name, removed: true });
    await erasePupil(admin, anneliese.id);
    await expectNoTrace(anneliese.id);
  });

  test("goes as wholly with their last class, also from the games of a class that they had left", async () => {
    const { teacher, classId, anneliese } = await wholeRecord();
    const next = await makeClass(teacher, { name: "Next" });
    await movePupils(teacher, classId, { pupilIds: [anneliese.id], to: next.id, how: "move" });
    await deleteClass(teacher, next.id);
    await purgeClasses(Date.now() + UNDO_MS);
    await scrub();
    await expectNoTrace(anneliese.id, anneliese.name);
  });
});

describe("in the middle of a lesson", () => {
  const { live, lessonOf } = withLessons();
  const NAMES = ["Anneliese", "Bartholomew", "Cressida"];

  test("the pupil's socket closes, their seat loses its name, and the table plays on", async () => {
    const { teacher, sessionId, seat, view } = await lessonOf("www", { tableSize: 3 }, NAMES);
    const [anneliese, bartholomew] = await seat();
    const { id: matchId } = await anneliese.sees();
    await anneliese.add();
    await erasePupil(teacher, anneliese.id);

    await eventually(() => expect(anneliese.client.socket.connected).toBe(false));
    await bartholomew.sees((now) => now.id === matchId && now.play && !JSON.stringify(now).includes("Anneliese"));
    await view.until((now) => !JSON.stringify(now).includes("Anneliese"));
    await bartholomew.add();
    expect(await db().attempt.findMany({ where: { matchId } })).toMatchObject([{ pupilId: bartholomew.id }]);
    await endSession(teacher, sessionId);
    expect(JSON.stringify(await summaryOf(teacher, sessionId))).toContain("Bartholomew");
    await expectNoTrace(anneliese.id, "Anneliese");
  });

  test("a tournament goes on to its next round without them", async () => {
    const { teacher, start, joinAll, press, reach, leave } = await openLesson(live, [...NAMES, "Dagobert"]);
    await start();
    const [anneliese, ...rest] = await joinAll();
    await press("break", 1);
    await anneliese!.seated();
    await erasePupil(teacher, anneliese!.id);
    await leave(100);
    await reach("break", 2);
    await press("break", 2);
    const { standings } = await reach("round", 2);
    expect(standings.map(({ name }) => name).sort()).toEqual(["Bartholomew", "Cressida", "Dagobert"]);
    for (const { mine } of rest) await mine.until((now) => now?.round === 2 && now.playing?.kind === "counted");
    await expectNoTrace(anneliese!.id, "Anneliese");
  });

  test("a partner who shared their device is given a game of their own", async () => {
    const { teacher, pupils, seat, join, control } = await lessonOf("www", {}, NAMES);
    const [anneliese] = await seat(2);
    await control({ type: "pair", pupilId: anneliese.id, otherId: pupils[2]!.id });
    await eventually(() => db().seat.findFirstOrThrow({ where: { partnerId: pupils[2]!.id } }));
    await erasePupil(teacher, anneliese.id);
    const cressida = await join(2);
    skip(30_000);
    await cressida.sees(({ play, mine, result }) => play && !result && mine.length === 1);
    await expectNoTrace(anneliese.id, "Anneliese");
  });
});

// Its rows were written and rewritten before deleted bytes were zeroed, and it has every game and a tournament in play.
test.skipIf(POSTGRES).each(keptReleases())(
  "a school kept at %s loses a pupil of each class, and plays on",
  async (name) => {
    const { folder, known } = keptRelease(name);
    const dataDir = mkdtempSync(path.join(tmpdir(), "numberyard-test-"));
    onTestFinished(async () => {
      await closeDatabase();
      clearRuntime();
      vi.useRealTimers();
      rmSync(dataDir, { recursive: true, force: true });
    });
    vi.useFakeTimers({ toFake: ["Date"], now: known.madeAt + 60_000 });
    cpSync(folder, dataDir, { recursive: true });
    setConfig({ dataDir, ...openDataFolder(dataDir), host: null, port: 3000, demo: false });
    await openDatabase(dataDir);

    const ids = (await db().pupil.findMany({ where: { name: { in: ["Jonas Müller", "Ben", "Femi", "Gita"] } } })).map(
      ({ id }) => id,
    );
    expect(inFileBytes(...ids)).toHaveLength(4);
    for (const id of ids) await erasePupil(known.teacher, id);
    const attempts = await db().attempt.count();
    await playOn(await matchesInPlay(), (wall) => vi.setSystemTime(wall), 10);
    expect(await db().attempt.count()).toBeGreaterThan(attempts);
    await endSession(known.teacher, known.lessonId);
    expect(JSON.stringify(await everyReport(known.teacher, known.familyToken, Date.now()))).toContain("Amara Okoye");
    await expectNoTrace(...ids, "Müller");
  },
);
