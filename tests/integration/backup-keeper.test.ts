import { existsSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { ensureCommandBuilt } from "@/bin/bootstrap/build.mjs";
import { sizeWords } from "@/components/desk/size-words";
import { DAY_MS } from "@/lib/learning/durations";
import { lastBackupExpiresAt } from "@/lib/server/backups/expiry";
import { backupsFolder, listCopies, LOOK_MS, newCopy, pruneCopies, type Reason } from "@/lib/server/backups/folder";
import { keepBackups } from "@/lib/server/backups/keeper";
import { restore } from "@/lib/server/backups/restore";
import { backupToDownload, dataStatus } from "@/lib/server/backups/status";
import type { Stop } from "@/lib/server/every";
import { config } from "@/lib/server/runtime";
import manifest from "@/package.json";
import { scratchFolder } from "@/tests/support/backups";
import { withFreshDatabase } from "@/tests/support/database";
import { makeClass, makeTeacher } from "@/tests/support/people";

const NOW = Date.UTC(2027, 0, 15, 9);

function keep(dataDir: string, reason: Reason, madeAt: number) {
  const file = newCopy(dataDir, reason, madeAt);
  writeFileSync(file, "a copy");
  return file;
}

describe("a running server", () => {
  let stop: Stop | undefined;
  beforeAll(ensureCommandBuilt);
  withFreshDatabase({ secret: "a secret that is as long as a real server's" });
  afterEach(async () => {
    await stop?.();
    vi.unstubAllEnvs();
  });
  const reasons = () => listCopies(config().dataDir).map(({ reason }) => reason);

  test("makes the day's copy when the last is a day old, and deletes one that has expired", async () => {
    const admin = await makeTeacher({ isAdmin: true });
    await makeClass(admin, { names: ["Amara", "Ben"] });
    expect((await dataStatus(admin)).backups).toMatchObject({ count: 0, lastAgoMs: null });
    const expired = keep(config().dataDir, "before-restore", Date.now() - 30 * DAY_MS);
    keep(config().dataDir, "daily", Date.now() - DAY_MS);
    stop = keepBackups();
    await vi.waitUntil(() => reasons().length === 2 && !existsSync(expired), { timeout: 60_000 });
    const { file, madeAt } = listCopies(config().dataDir)[0]!;
    expect(await restore({ dataDir: scratchFolder() }, file)).toMatchObject({ classes: 1, pupils: 2 });

    const status = await dataStatus(admin, madeAt + 5000);
    expect(status).toMatchObject({ version: manifest.version, backups: { count: 2, lastAgoMs: 5000, fault: null } });
    expect(status.dataBytes).toBeGreaterThan(100_000);
  });

  test.each(["the last is recent", "they are switched off"])("makes no daily copy if %s", async (why) => {
    const admin = await makeTeacher({ isAdmin: true });
    if (why === "they are switched off") vi.stubEnv("NUMBERYARD_DAILY_BACKUP", "off");
    keep(config().dataDir, "daily", Date.now() - (why === "the last is recent" ? 0.9 : 2) * DAY_MS);
    stop = keepBackups();
    // Copies are made in turn, so a daily one would have come before this.
    await dataStatus(admin);
    await makeTeacher();
    const [file, shared] = await Promise.all([backupToDownload(admin), backupToDownload(admin)]);
    expect(shared).toBe(file);
    expect(reasons()).toEqual(["download", "daily"]);
  });

  test("tells the administrator alone why a copy failed, until one succeeds", async () => {
    const [admin, teacher] = [await makeTeacher({ isAdmin: true }), await makeTeacher({ isAdmin: false })];
    vi.stubEnv("NUMBERYARD_DAILY_BACKUP", "off");
    stop = keepBackups();
    await expect(backupToDownload(teacher)).rejects.toMatchObject({ code: "notFound" });
    await expect(dataStatus(teacher)).rejects.toMatchObject({ code: "notFound" });

    const folder = backupsFolder(config().dataDir);
    writeFileSync(folder, "");
    await expect(backupToDownload(admin)).rejects.toMatchObject({ code: "conflict" });
    expect((await dataStatus(admin)).backups.fault).toContain("a file stands where a folder should be");
    rmSync(folder);
    await backupToDownload(admin);
    expect((await dataStatus(admin)).backups).toMatchObject({ fault: null, count: 1 });
  });
});

describe("pruning", () => {
  test("over two months, keeps the last week and one a week before it, and nothing past its promised day", () => {
    const dataDir = scratchFolder();
    for (let day = 0; day <= 60; day++) {
      const now = NOW + day * DAY_MS;
      keep(dataDir, "daily", now);
      pruneCopies(dataDir, now);
    }
    const ages = listCopies(dataDir).map(({ madeAt }) => 60 - (madeAt - NOW) / DAY_MS);
    expect(ages).toEqual([0, 1, 2, 3, 4, 5, 6, 12, 19, 26]);
  });

  test.each<Reason>(["daily", "download", "before-upgrade", "before-restore", "damaged"])(
    "a %s copy made as a pupil is erased has gone at the last look before the day that the page gives",
    (reason) => {
      const dataDir = scratchFolder();
      keep(dataDir, reason, NOW);
      pruneCopies(dataDir, lastBackupExpiresAt(NOW) - DAY_MS);
      expect(listCopies(dataDir)).toHaveLength(1);
      pruneCopies(dataDir, lastBackupExpiresAt(NOW) - LOOK_MS);
      expect(listCopies(dataDir)).toEqual([]);
    },
  );

  test("bounds downloads and failed upgrades, clears what a killed copy left, and spares other people's files", () => {
    const dataDir = scratchFolder();
    for (let second = 0; second < 5; second++) {
      for (const reason of ["download", "before-upgrade"] as const) keep(dataDir, reason, NOW - second * 1000);
    }
    const fromAWrongClock = keep(dataDir, "download", NOW + DAY_MS);
    writeFileSync(path.join(backupsFolder(dataDir), "2020-mine.backup"), "");
    for (const [name, age] of Object.entries({ ".work-1-old": 2 * DAY_MS, ".work-2-busy": 60_000 })) {
      mkdirSync(path.join(dataDir, name));
      utimesSync(path.join(dataDir, name), new Date(NOW - age), new Date(NOW - age));
    }
    pruneCopies(dataDir, NOW);
    expect(readdirSync(dataDir)).toEqual([".work-2-busy", "backups"]);
    expect(readdirSync(backupsFolder(dataDir))).toEqual([
      "2020-mine.backup",
      "2027-01-15T085958.000Z-before-upgrade.backup",
      "2027-01-15T085959.000Z-before-upgrade.backup",
      "2027-01-15T090000.000Z-before-upgrade.backup",
      "2027-01-15T090000.000Z-download.backup",
      path.basename(fromAWrongClock),
    ]);
  });
});

test("sizes are rounded as people say them", () => {
  const sizes = [0, 4321, 840_400, 999_600, 1_250_000_000].map(sizeWords);
  expect(sizes).toEqual(["0 kB", "4.3 kB", "840 kB", "1 MB", "1.3 GB"]);
});
