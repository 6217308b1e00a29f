import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { HOUR_MS } from "@/lib/learning/durations";
import { actorFromCookies, cookieOptions } from "@/lib/server/auth/cookies";
import { checkGuest, checkPupil, checkTeacher } from "@/lib/server/auth/credentials";
import { newGuest } from "@/lib/server/auth/pass";
import { hashPassword, passwordMatches } from "@/lib/server/auth/passwords";
import { removePupil, resetPicturePassword, unlockPupil } from "@/lib/server/classes/change-pupils";
import { registerOf } from "@/lib/server/classes/pupils";
import { db } from "@/lib/server/db/client";
import { config, setConfig } from "@/lib/server/runtime";
import { setGuestsAllowed } from "@/lib/server/school/guests";
import { claimServer, isClaimed, issueSetupPath } from "@/lib/server/school/setup";
import { POSTGRES, withFreshDatabase } from "@/tests/support/database";
import { cookieFor, makeClass, makeTeacher, TEACHER_PASSWORD } from "@/tests/support/people";

withFreshDatabase();
beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());

const pass = (ms: number) => vi.setSystemTime(Date.now() + ms);

async function classAtTheDoor(names?: string[]) {
  const teacher = await makeTeacher();
  const made = await makeClass(teacher, { names });
  const register = await registerOf(teacher, made.id);
  const tries = (place: number, right: boolean) => {
    const { id, pictures } = register[place]!;
    return checkPupil({ code: made.code, pupilId: id, pictures: (right ? pictures : pictures.toReversed()).join(",") });
  };
  return { teacher, ...made, register, tries };
}

describe("claiming the server", () => {
  const details = { name: "Ms Rivera", email: " Rivera@School.test ", password: TEACHER_PASSWORD };
  const newToken = async () => (await issueSetupPath())!.split("=")[1]!;

  test("only the newest link works, and it makes an administrator who can sign in", async () => {
    await expect(claimServer("", details)).rejects.toMatchObject({ code: "forbidden" });
    const [old, token] = [await newToken(), await newToken()];
    // Servers that share a database all print one link.
    if (POSTGRES) expect(old).toBe(token);
    else await expect(claimServer(old, details)).rejects.toMatchObject({ code: "forbidden" });
    const admin = await claimServer(token, details);
    expect(admin.isAdmin).toBe(true);
    expect(await issueSetupPath()).toBeNull();
    expect((await checkTeacher({ ...details, email: "RIVERA@school.test" })).pass?.id).toBe(admin.id);
  });

  test("a refused form does not spend the link, and of two claims at once one wins", async () => {
    const token = await newToken();
    await expect(claimServer(token, { ...details, password: "short" })).rejects.toThrow("at least 10");
    expect(await isClaimed()).toBe(false);
    const claims = await Promise.allSettled(
      ["a@b.test", "c@d.test"].map((email) => claimServer(token, { ...details, email })),
    );
    expect(claims.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(await db().teacher.count()).toBe(1);
  });
});

test("a password is salted, and matches however its accents were typed", async () => {
  const [one, two] = await Promise.all([hashPassword("caf\u00e9 au lait"), hashPassword("caf\u00e9 au lait")]);
  expect(one).not.toBe(two);
  expect(await passwordMatches("cafe\u0301 au lait", one)).toBe(true);
  expect(await passwordMatches("cafe au lait", one)).toBe(false);
  expect(await passwordMatches("", undefined)).toBe(false);
});

describe("wrong tries", () => {
  test("an unknown email is answered just as a wrong password is", async () => {
    await makeTeacher({ email: "known@school.test" });
    for (const email of ["known@school.test", "unknown@school.test"]) {
      const verdicts = await Promise.all([1, 2, 3, 4, 5].map(() => checkTeacher({ email, password: "not this one" })));
      expect(verdicts).toEqual([0, 0, 0, 0, 30_000].map((waitMs) => ({ pass: null, waitMs })));
    }
  });

  test("the wait begins at the fifth, doubles up to 15 minutes, and holds even the right pictures", async () => {
    const { tries } = await classAtTheDoor();
    for (const seconds of [0, 0, 0, 0, 30, 60, 120, 240, 480, 900, 900]) {
      expect(await tries(0, false)).toEqual({ pass: null, waitMs: seconds * 1000 });
      if (seconds > 0) expect((await tries(0, true)).pass).toBeNull();
      pass(seconds * 1000);
    }
    expect((await tries(0, true)).pass).not.toBeNull();
    expect(await tries(0, false)).toEqual({ pass: null, waitMs: 0 });
  });

  test("thirty sign in at once and nobody is locked out by another's mistakes; the teacher unlocks", async () => {
    const { tries, teacher, id, register } = await classAtTheDoor(Array.from({ length: 30 }, (_, n) => `Child ${n}`));
    const mistakes = Array.from({ length: 20 }, () => tries(0, false));
    const others = await Promise.all(register.slice(1).map((_, place) => tries(place + 1, true)));
    await Promise.all(mistakes);
    expect(others.map(({ pass }) => pass?.id)).toEqual(register.slice(1).map(({ id }) => id));
    expect((await registerOf(teacher, id)).filter(({ locked }) => locked).map(({ name }) => name)).toEqual(["Child 0"]);
    await unlockPupil(teacher, id, register[0]!.id);
    expect((await tries(0, true)).pass).not.toBeNull();
  });

  test("the right pictures are no use with another class's code, or after removal", async () => {
    const { tries, teacher, id, register } = await classAtTheDoor();
    const { id: pupilId, pictures } = register[0]!;
    const { code } = await makeClass(teacher);
    expect((await checkPupil({ code, pupilId, pictures: pictures.join(",") })).pass).toBeNull();
    await removePupil(teacher, id, pupilId);
    expect((await tries(0, true)).pass).toBeNull();
    expect((await checkPupil(undefined)).pass).toBeNull();
  });
});

describe("passes", () => {
  test.each([
    ["pupil", 12],
    ["guest", 24],
    ["teacher", 14 * 24],
  ] as const)("a %s's lasts %i hours", async (kind, hours) => {
    const { teacher, pupils } = await classAtTheDoor();
    const actor = { teacher, pupil: pupils[0]!, guest: newGuest() }[kind];
    const cookie = `other=1; ${await cookieFor(actor)}`;
    pass(hours * HOUR_MS - 1);
    expect(await actorFromCookies(cookie)).toEqual(actor);
    pass(1);
    expect(await actorFromCookies(cookie)).toBeNull();
  });

  test("new pictures or removal sign that pupil out, and no other", async () => {
    const { teacher, id, pupils, tries } = await classAtTheDoor();
    const cookies = await Promise.all(pupils.map(cookieFor));
    await resetPicturePassword(teacher, id, pupils[0]!.id);
    await removePupil(teacher, id, pupils[1]!.id);
    expect(await Promise.all(cookies.map(actorFromCookies))).toEqual([null, null, pupils[2]]);
    expect((await tries(0, true)).pass).toBeNull();
  });

  test("a damaged cookie, or another server's, is nobody", async () => {
    const cookie = await cookieFor(await makeTeacher());
    expect(await actorFromCookies(cookie.slice(0, -8))).toBeNull();
    setConfig({ ...config(), secret: "another secret" });
    expect(await actorFromCookies(cookie)).toBeNull();
  });

  test("only the administrator turns guests off, which also ends the passes that they hold", async () => {
    const cookie = await cookieFor(newGuest());
    await expect(setGuestsAllowed(await makeTeacher(), false)).rejects.toMatchObject({ code: "forbidden" });
    expect((await checkGuest()).pass).not.toBeNull();
    await setGuestsAllowed(await makeTeacher({ isAdmin: true }), false);
    expect([(await checkGuest()).pass, await actorFromCookies(cookie)]).toEqual([null, null]);
  });

  test("the cookie is Secure under https only", () => {
    expect(cookieOptions(new Headers()).secure).toBe(false);
    expect(cookieOptions(new Headers({ "x-forwarded-proto": "https, http" })).secure).toBe(true);
  });
});
