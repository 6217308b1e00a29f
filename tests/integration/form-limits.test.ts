import { NextRequest } from "next/server";
import { expect, test } from "vitest";
import { POST as signIn } from "@/app/api/auth/[...nextauth]/route";
import { newTeacherSchema } from "@/lib/server/auth/teachers";
import { db } from "@/lib/server/db/client";
import { keepApart } from "@/lib/server/sessions/apart";
import { minutesSchema } from "@/lib/server/sessions/choices";
import { saveGroups } from "@/lib/server/sessions/groups";
import { withLessons } from "@/tests/support/lessons";
import { makeClass, makeTeacher } from "@/tests/support/people";

const { lessonOf } = withLessons();

test("a name, an email address, a password and a time limit are taken at their limits, and refused past them", () => {
  const longest = { name: "x".repeat(80), email: "amara@school.".padEnd(254, "x"), password: "x".repeat(200) };
  expect(newTeacherSchema.parse(longest)).toEqual(longest);
  for (const [field, text] of Object.entries(longest)) {
    for (const extra of [1, 1_000_000]) {
      const { error } = newTeacherSchema.safeParse({ ...longest, [field]: "x".repeat(extra) + text });
      expect(error?.issues[0]).toMatchObject({
        path: [field],
        message: expect.stringContaining(`${text.length} char`),
      });
    }
  }
  expect([180, 181, 1e9].map((minutes) => minutesSchema.safeParse(minutes).success)).toEqual([true, false, false]);
});

test("a sign-in of over 8 kB, or of no stated length, is refused unread", async () => {
  const statusWith = async (headers: Record<string, string>) => {
    const request = new NextRequest("http://localhost/api/auth/callback/teacher", { method: "POST", headers });
    return (await signIn(request, { params: Promise.resolve({ nextauth: ["callback", "teacher"] }) })).status;
  };
  for (const bytes of ["8193", "1000000"]) expect(await statusWith({ "content-length": bytes })).toBe(413);
  expect(await statusWith({})).toBe(411);
});

test("a sign-in that says that it is JSON, and is not, is refused with the cause", async () => {
  const headers = { "content-type": "application/json", "content-length": "9" };
  const request = new NextRequest("http://localhost/api/auth/signout", { method: "POST", headers, body: '{"email":' });
  const answer = await signIn(request, { params: Promise.resolve({ nextauth: ["signout"] }) });
  expect([answer.status, await answer.text()]).toEqual([400, "That sign-in request is not valid JSON."]);
});

test("a class keeps 20 sets of groups, named in up to 40 characters, and can still save over one", async () => {
  const { seat, teacher, classId, sessionId } = await lessonOf("ww");
  await seat();
  await db().grouping.createMany({
    data: Array.from({ length: 19 }, (_, at) => ({ classId, name: `Set ${at}`, groups: "[]" })),
  });
  await expect(saveGroups(teacher, sessionId, "x".repeat(100_000))).rejects.toThrow("40 characters");
  await saveGroups(teacher, sessionId, "x".repeat(40));
  await expect(saveGroups(teacher, sessionId, "One more")).rejects.toThrow("20 sets");
  await saveGroups(teacher, sessionId, "Set 0");
});

test("a class keeps 100 pairs apart, and no more", async () => {
  const teacher = await makeTeacher();
  const { id: classId, pupils } = await makeClass(teacher, { names: [..."ABCDEFGHIJKLMNO"] });
  const ids = pupils.map(({ id }) => id).sort();
  const pairs = ids.flatMap((first, at) => ids.slice(at + 1).map((second) => ({ first, second })));
  await db().separation.createMany({
    data: pairs.slice(0, 99).map(({ first, second }) => ({ classId, firstId: first, secondId: second })),
  });
  await keepApart(teacher, classId, pairs[99]!);
  await expect(keepApart(teacher, classId, pairs[100]!)).rejects.toThrow("100 pairs");
});
