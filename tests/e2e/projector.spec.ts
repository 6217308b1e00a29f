import type { Locator, Page } from "playwright/test";
import { startSession } from "@/lib/server/sessions/start";
import { expectAccessible } from "@/tests/support/axe";
import { backstage, signInAs } from "@/tests/support/backstage";
import { DEAL, takeChallenge } from "@/tests/support/class-challenge";
import { expect, test } from "@/tests/support/fixtures";
import { endLesson } from "@/tests/support/lesson-steps";
import { cookieFor, makeClass, makeTeacher } from "@/tests/support/people";
import type { TestServer } from "@/tests/support/server";
import { SocketClient } from "@/tests/support/socket-client";

const WALLS = [
  { width: 1920, height: 1080 },
  { width: 1024, height: 768 },
];
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const GIVEN = "Amara Bartholomew Chidi Dara Élodie Farhan Gwen Hamish Isabella Jonas Kwame Leo Mei Noor".split(" ");
const NAMES = [...GIVEN, ...GIVEN.map((name) => `${name}-Rose`), ...GIVEN.slice(0, 8).map((name) => `Jo-${name}`)];

const sockets: SocketClient[] = [];
test.afterEach(() => sockets.splice(0).forEach((socket) => socket.close()));

async function lesson(server: TestServer, names: string[], pages: Page[]) {
  const scene = await backstage(server, async () => {
    const teacher = await makeTeacher();
    const { id: classId, code, pupils } = await makeClass(teacher, { names });
    const sessionId = await startSession(teacher, classId, { game: "get-it", level: null, options: {} });
    return { teacher, classId, code, sessionId, cookies: await Promise.all(pupils.map(cookieFor)) };
  });
  for (const page of pages) await signInAs(page, server, scene.teacher);
  const pupil = (index: number) => {
    sockets.push(new SocketClient(server.loopbackOrigin, scene.cookies[index]!));
    return sockets.at(-1)!;
  };
  return { ...scene, pupil };
}

async function expectOnEveryWall(page: Page, parts: Locator) {
  for (const wall of WALLS) {
    await page.setViewportSize(wall);
    for (const part of [parts.first(), parts.last()]) await expect(part).toBeInViewport({ ratio: 1 });
  }
}

test("the lobby holds 36 names, and a phone moves the projector on to the goal and a table", async ({
  page: wall,
  server,
  newPerson,
}) => {
  const phone = await newPerson("The teacher's phone", PHONE);
  const { classId, code, sessionId, pupil } = await lesson(server, NAMES, [wall, phone]);
  await wall.goto(`/projector/${sessionId}`);
  await expect(wall.getByRole("img", { name: `QR code for ${server.origin}/join/${code}` })).toBeVisible();
  await expect(wall.getByRole("img", { name: `Class code ${[...code].join(" ")}` })).toBeVisible();
  // The second click of a double click on Begin lands here, and must leave the lobby up.
  await wall.getByRole("button", { name: "Class goal" }).dispatchEvent("click", { detail: 2 });
  await Promise.all(NAMES.map((_, index) => takeChallenge(pupil(index), sessionId)));
  const names = wall.getByRole("list", { name: "Here" }).getByRole("listitem");
  await expect(names).toHaveCount(36);
  await expectOnEveryWall(wall, names);
  await expectAccessible(wall);

  await phone.goto(`/desk/classes/${classId}/lesson`);
  await phone.getByRole("button", { name: "Projector", exact: true }).click();
  await phone.getByRole("button", { name: "Class goal" }).click();
  await expect(wall.getByRole("heading", { name: "Who is hiding?" })).toBeVisible();
  await expect(wall.getByText(code)).toBeVisible();
  await expect(phone.getByRole("switch", { name: /^Top five/ })).not.toBeChecked();
  await expectAccessible(wall);
  await expectAccessible(phone);

  await phone.getByLabel("Or one table’s game").selectOption({ index: 1 });
  await expect(wall.getByRole("img", { name: /^Red; white target/ })).toBeVisible();
  await expect(wall.getByRole("main")).not.toContainText(new RegExp(GIVEN.join("|")));
  await wall.getByRole("button", { name: "Full screen" }).click();
  await expect(wall.getByRole("button", { name: "Leave full screen" })).toBeVisible();

  await phone.getByRole("button", { name: "Close" }).click();
  await endLesson(phone);
  await expect(wall.getByRole("heading", { name: "Well done, Maple!" })).toBeVisible();
  await phone.getByRole("link", { name: "All lessons" }).click();
  await phone.getByRole("button", { name: "Same as last time" }).click();
  await expect(wall.getByText("Nobody is here yet"), "it goes on to the next lesson by itself").toBeVisible();
  await expect(wall.getByRole("button", { name: "Leave full screen" })).toBeVisible();
});

test("a typed deal becomes a number talk, a step at a time", async ({ page: wall, server, newPerson }) => {
  const phone = await newPerson("The teacher's phone", PHONE);
  const { classId, sessionId, pupil } = await lesson(server, ["Amara", "Jonas", "Mei"], [wall, phone]);
  const press = (name: string) => phone.getByRole("button", { name, exact: true }).click();
  await wall.goto(`/projector/${sessionId}`);
  await phone.goto(`/desk/classes/${classId}/lesson/challenge`);
  await press("Hard");
  await expect(phone.getByText(/\. Hard to find\./)).toBeVisible();
  await phone.getByLabel("Or your own cards").fill("2 4");
  await phone.getByLabel("Target", { exact: true }).fill("84");
  await expect(phone.getByRole("button", { name: "Give it to the class" })).toBeDisabled();
  await press("Can it be made?");
  await expect(phone.getByText(/^No way to make 84/)).toBeVisible();
  await expect(phone.getByRole("button", { name: "Give it to the class" })).toBeDisabled();
  await phone.getByLabel("Or your own cards").fill(DEAL.cards.join(", "));
  await press("Can it be made?");
  await expect(phone.getByText(/^84 can be made in \d+ ways/)).toBeVisible();
  await expectAccessible(phone);
  await press("Give it to the class");
  await expect(wall.getByText("How many ways can we find?")).toBeVisible();

  const [amara, jonas] = [await takeChallenge(pupil(0), sessionId), await takeChallenge(pupil(1), sessionId)];
  await amara.type("100 - 20 + 4");
  await jonas.type("4 + 100 - 20");
  await jonas.type("7 * (10 + 2)");
  await expect(wall.getByText("We have found 2 ways")).toBeVisible();
  await expectAccessible(wall);

  await press("Pause all");
  await expect(wall.getByRole("heading", { name: "Eyes up" })).toBeVisible();
  const steps = wall.getByRole("list", { name: "Steps" }).getByRole("listitem");
  await phone.getByRole("group", { name: "Whose working" }).first().getByRole("button", { name: "Jonas" }).click();
  await press("Show 4 + 100 − 20");
  await expect(steps).toHaveText(["4 + 100 = 104"]);
  await expect(wall.getByRole("main")).not.toContainText("Jonas");
  await wall.keyboard.press("PageDown");
  await expect(wall.getByText("4 + 100 − 20 = 84")).toBeVisible();
  await phone.getByRole("switch", { name: "Names" }).click();
  await press("Beside it, show 7 × (10 + 2)");
  await expect(phone.getByText("Step 3 of 4")).toBeVisible();
  await press("Next step");
  await expect(steps).toHaveText(["4 + 100 = 104", "104 − 20 = 84", "10 + 2 = 12", "7 × 12 = 84"]);
  await expect(wall.getByRole("heading", { name: "Jonas’s way" })).toHaveCount(2);
  await expectOnEveryWall(wall, steps);
  await expectAccessible(wall);
  await expectAccessible(phone);

  await phone.getByText("The shortest way that nobody has found").click();
  await phone
    .getByRole("button", { name: /^Show / })
    .last()
    .click();
  await expect(wall.getByRole("heading", { name: "Here is one more way" })).toBeVisible();
  await press("Resume");
  await press("Back to the tables");
  await expect(phone).toHaveURL(/\/lesson$/);
  await expect(wall.getByRole("list", { name: "Here" })).toBeVisible();
});
