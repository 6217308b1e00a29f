import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { DAY_MS } from "@/lib/learning/durations";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { actorFromCookies, actorFromToken, sessionToken } from "@/lib/server/auth/cookies";
import { NO_PASSWORD } from "@/lib/server/auth/passwords";
import { emailAccount, takeTry } from "@/lib/server/auth/slowing";
import { classOf } from "@/lib/server/classes/access";
import { archiveClass, deleteClass, putAwayClassesOf } from "@/lib/server/classes/put-away";
import { db } from "@/lib/server/db/client";
import { colleaguesOf, seesSchool, setMathsLeads } from "@/lib/server/reports/maths-leads";
import { changePassword, renameSelf } from "@/lib/server/staff/account";
import { addToClass, staffOfClass, takeOffClass } from "@/lib/server/staff/class-teachers";
import { holderOfLink, spendLink } from "@/lib/server/staff/links";
import { staffOf } from "@/lib/server/staff/list";
import {
  inviteTeacher,
  MOST_TEACHERS,
  removeTeacher,
  resetPassword,
  setAdministrator,
} from "@/lib/server/staff/manage";
import { withFreshDatabase } from "@/tests/support/database";
import { cookieFor, makeClass, makeTeacher, TEACHER_PASSWORD } from "@/tests/support/people";
import { NEW_PASSWORD, signsIn, tokenIn } from "@/tests/support/staff";

const OSEI = { name: "Mr Osei", email: "osei@school.test" };
const CHOICE = { name: "Kofi Osei", password: NEW_PASSWORD };
const BELL = "bell@school.test";

let admin: TeacherActor;
let bell: TeacherActor;

withFreshDatabase();
beforeEach(async () => {
  admin = await makeTeacher({ isAdmin: true });
  bell = await makeTeacher({ name: "Ms Bell", email: BELL });
});
afterEach(() => void vi.useRealTimers());

const invite = async () => tokenIn(await inviteTeacher(admin, OSEI));
const idOfOsei = async () => (await db().teacher.findUniqueOrThrow({ where: { email: OSEI.email } })).id;
const kept = async (work: Promise<unknown>[]) =>
  (await Promise.allSettled(work)).filter(({ status }) => status === "fulfilled").length;

describe("an invitation", () => {
  test("lets nobody in until it is used, and then works no more", async () => {
    const token = await invite();
    expect(await signsIn(OSEI.email, NO_PASSWORD.invited)).toBe(false);
    expect(await holderOfLink(token)).toEqual({ ...OSEI, isNew: true });
    await expect(spendLink(token, { ...CHOICE, password: "short" })).rejects.toThrow("at least 10");
    expect(await spendLink(token, CHOICE)).toMatchObject({ name: "Kofi Osei", isAdmin: false });
    expect(await signsIn(OSEI.email, NEW_PASSWORD)).toBe(true);
    expect(await holderOfLink(token)).toBeNull();
  });

  test("used twice at once, works once", async () => {
    const token = await invite();
    expect(await kept([spendLink(token, CHOICE), spendLink(token, CHOICE)])).toBe(1);
  });

  test("lasts seven days", async () => {
    const token = await invite();
    vi.setSystemTime(Date.now() + 7 * DAY_MS - 60_000);
    expect(await holderOfLink(token)).not.toBeNull();
    vi.setSystemTime(Date.now() + 120_000);
    await expect(spendLink(token, CHOICE)).rejects.toThrow("has run out");
  });

  test("is replaced by a newer one, and ends with its teacher", async () => {
    const first = await invite();
    const second = tokenIn(await resetPassword(admin, await idOfOsei()));
    expect([await holderOfLink(first), await holderOfLink(second)]).toEqual([null, { ...OSEI, isNew: true }]);
    await removeTeacher(admin, await idOfOsei(), "");
    await invite();
    expect([await holderOfLink(first), await holderOfLink(second)]).toEqual([null, null]);
  });

  test("is no sign-in, and nothing else is an invitation", async () => {
    const token = await invite();
    expect(await actorFromToken(token)).toBeNull();
    for (const other of ["", token.slice(0, -5), token.repeat(9), await sessionToken(bell)]) {
      expect(await holderOfLink(other)).toBeNull();
    }
  });

  test("is refused for an address in use, a bad address or a full school", async () => {
    await expect(inviteTeacher(admin, { ...OSEI, email: " Bell@School.test" })).rejects.toThrow("Ms Bell already has");
    await expect(inviteTeacher(admin, { ...OSEI, email: "osei" })).rejects.toThrow("Type an email address");
    const rest = Array.from({ length: MOST_TEACHERS - 2 }, (_, n) => ({
      name: "A",
      email: `${n}@school.test`,
      passwordHash: NO_PASSWORD.invited,
    }));
    await db().teacher.createMany({ data: rest });
    await expect(invite()).rejects.toThrow("up to 500");
  });

  test("can be given a class and the maths lead's view ahead of time", async () => {
    const [token, maple] = [await invite(), await makeClass(admin)];
    expect((await colleaguesOf(admin)).map(({ name }) => name)).toEqual(["Mr Osei", "Ms Bell"]);
    await setMathsLeads(admin, [await idOfOsei()]);
    await addToClass(admin, maple.id, await idOfOsei());
    const osei = await spendLink(token, CHOICE);
    expect([await seesSchool(osei), (await classOf(osei, maple.id)).name]).toEqual([true, "Maple"]);
  });
});

test("a reset ends the password and the sign-in, and its link ends a lock-out", async () => {
  const cookie = await cookieFor(bell);
  const token = tokenIn(await resetPassword(admin, bell.id));
  expect([await actorFromCookies(cookie), await signsIn(BELL, TEACHER_PASSWORD)]).toEqual([null, false]);
  expect(await holderOfLink(token)).toMatchObject({ isNew: false });
  for (let tries = 0; tries < 5; tries++) await takeTry(emailAccount(BELL));
  await spendLink(token, CHOICE);
  expect([await actorFromCookies(cookie), await signsIn(BELL, NEW_PASSWORD)]).toEqual([null, true]);
});

describe("removing a teacher", () => {
  test("hands on each class that was theirs alone, and no shared one", async () => {
    const heir = await makeTeacher({ name: "Mx Heir" });
    const made = async (name: string) => (await makeClass(bell, { name })).id;
    await made("Ash");
    await archiveClass(bell, await made("Birch"));
    await deleteClass(bell, await made("Cedar"));
    await addToClass(bell, await made("Shared"), admin.id);
    const cookie = await cookieFor(bell);
    for (const nobody of ["", bell.id])
      await expect(removeTeacher(admin, bell.id, nobody)).rejects.toThrow("Choose who");
    await expect(removeTeacher(admin, bell.id, "gone")).rejects.toThrow("no longer on the staff");
    await removeTeacher(admin, bell.id, heir.id);
    const staff = (await staffOf(admin)).map(({ name, classes }) => [
      name,
      classes.map((each) => [each.name, each.putAway]),
    ]);
    expect(staff).toEqual([
      ["Ms Rivera", [["Shared", null]]],
      [
        "Mx Heir",
        [
          ["Ash", null],
          ["Birch", "archived"],
          ["Cedar", "deleted"],
        ],
      ],
    ]);
    expect(await putAwayClassesOf(heir)).toHaveLength(2);
    expect([await actorFromCookies(cookie), await db().pupil.count()]).toEqual([null, 12]);
  });
});

describe("administrators", () => {
  const changes = {
    remove: (by: TeacherActor, id: string) => removeTeacher(by, id, ""),
    demote: (by: TeacherActor, id: string) => setAdministrator(by, id, false),
    reset: resetPassword,
  };

  test.each(Object.entries(changes))("one is left who can sign in, whoever tries to %s whom", async (_name, change) => {
    await expect(change(admin, admin.id)).rejects.toThrow("Only another administrator");
    await expect(change(bell, admin.id)).rejects.toThrow("Only an administrator");
    await setAdministrator(admin, bell.id, true);
    expect(await kept([change(admin, bell.id), change({ ...bell, isAdmin: true }, admin.id)])).toBe(1);
    expect(await db().teacher.count({ where: { isAdmin: true, passwordHash: { startsWith: "scrypt" } } })).toBe(1);
  });
});

describe("a class's teachers", () => {
  test("are changed only by one of them", async () => {
    const { id } = await makeClass(bell);
    await expect(addToClass(admin, id, admin.id)).rejects.toThrow("not one of yours");
    await expect(staffOfClass(admin, id)).rejects.toThrow("not one of yours");
    await Promise.all([addToClass(bell, id, admin.id), addToClass(bell, id, admin.id)]);
    expect(await staffOfClass(admin, id)).toMatchObject({ teachers: [{ id: bell.id }, { id: admin.id }], others: [] });
    await takeOffClass(admin, id, bell.id);
    await expect(takeOffClass(bell, id, admin.id)).rejects.toThrow("not one of yours");
  });

  test("cannot all leave, even at once", async () => {
    const { id } = await makeClass(bell);
    await expect(takeOffClass(bell, id, bell.id)).rejects.toThrow("needs a teacher");
    await addToClass(bell, id, admin.id);
    expect(await kept([takeOffClass(bell, id, bell.id), takeOffClass(admin, id, admin.id)])).toBe(1);
    expect(await db().teaching.count()).toBe(1);
  });
});

describe("a teacher's own account", () => {
  test("takes a new name without signing them out", async () => {
    const cookie = await cookieFor(bell);
    await expect(renameSelf(bell, { name: " " })).rejects.toThrow("Type your name");
    await renameSelf(bell, { name: " Dr  Bell " });
    expect(await actorFromCookies(cookie)).toMatchObject({ name: "Dr Bell" });
  });

  test("takes a new password, which ends the old one and its sign-ins", async () => {
    const cookie = await cookieFor(bell);
    expect(await changePassword(bell, { current: TEACHER_PASSWORD, password: NEW_PASSWORD })).toEqual({
      changed: true,
    });
    expect(await actorFromCookies(cookie)).toBeNull();
    expect([await signsIn(BELL, TEACHER_PASSWORD), await signsIn(BELL, NEW_PASSWORD)]).toEqual([false, true]);
  });

  test("counts a wrong present password as a wrong sign-in", async () => {
    const change = (current: string) => changePassword(bell, { current, password: NEW_PASSWORD });
    for (let tries = 0; tries < 4; tries++) await takeTry(emailAccount(BELL));
    expect(await change("a guess")).toEqual({ changed: false, waitMs: 30_000 });
    expect(await change(TEACHER_PASSWORD)).toMatchObject({ changed: false });
  });
});
