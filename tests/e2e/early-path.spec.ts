import type { Locator, Page } from "playwright/test";
import { registerOf } from "@/lib/server/classes/pupils";
import { db } from "@/lib/server/db/client";
import { invite } from "@/lib/server/free-play/invitations";
import { startSession } from "@/lib/server/sessions/start";
import { expectAccessible } from "@/tests/support/axe";
import { backstage, signInAs } from "@/tests/support/backstage";
import { expect, test } from "@/tests/support/fixtures";
import { choose } from "@/tests/support/free-play";
import { endLesson } from "@/tests/support/lesson-steps";
import { makeClass, makeTeacher } from "@/tests/support/people";
import { playGetItEarly } from "@/tests/support/players/get-it-early";
import type { TestServer } from "@/tests/support/server";
import { withFakeVoice, withoutSpeech } from "@/tests/support/speech";
import { pupilsAtHome, resultOn, startFromShelf } from "@/tests/support/yard-steps";

const TABLET = { hasTouch: true, viewport: { width: 768, height: 1024 } };
const HAND = "[data-hand]";

function reception(server: TestServer) {
  return backstage(server, async () => {
    const teacher = await makeTeacher();
    const { id, code, pupils } = await makeClass(teacher, { level: "early" });
    return { teacher, id, code, pupils, amara: (await registerOf(teacher, id))[0]! };
  });
}

const pictureOf = (page: Page, id: string) => page.locator(`button:has(img[src="/pictures/${id}.svg"])`);
const pointedAt = (page: Page) => page.locator(`:is(button, a):has(${HAND})`);

/** A tap that comes before the page's script does nothing. */
async function tapUntil(thing: Locator, then: Locator) {
  await expect(async () => {
    if (await thing.isVisible()) await thing.tap();
    await expect(then).toBeVisible({ timeout: 2000 });
  }).toPass();
}

/** Names whatever could be tapped that is under 64 px, or has no picture. */
function unfitForAChild(page: Page) {
  return page
    .locator("button:visible, a:visible")
    .evaluateAll((all) =>
      (all as HTMLElement[])
        .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 64 || !each.querySelector("img, svg"))
        .map((each) => each.ariaLabel ?? each.textContent),
    );
}

test("with no speech, an early learner goes from the class link to five stars by touch", async ({
  newPerson,
  server,
  allowConsoleError,
}) => {
  const { code, amara, pupils } = await reception(server);
  const page = await newPerson("Amara", TABLET);
  await withoutSpeech(page);
  await page.goto(`/join/${code}`);
  await expect(page.locator(HAND)).toBeVisible();
  expect(await unfitForAChild(page)).toEqual(["Not my class"]);
  await expectAccessible(page);
  await tapUntil(pictureOf(page, amara.avatar), page.getByRole("group", { name: "Pictures" }).locator(HAND));
  expect(await unfitForAChild(page)).toEqual([]);
  await expectAccessible(page);
  for (const picture of amara.pictures) await pictureOf(page, picture).tap();

  await expect(pointedAt(page)).toContainText("First Get It!");
  expect(await unfitForAChild(page)).toEqual([]);
  await expectAccessible(page);
  await pointedAt(page).tap();
  await playGetItEarly(page, { stars: 2, touch: true });
  await resultOn(page).locator(pointedAt(page)).tap();
  await playGetItEarly(page, { touch: true });
  await expect(resultOn(page)).toContainText("5 stars");
  await expect(pointedAt(page)).toHaveText("Home");
  expect(await unfitForAChild(page)).toEqual([]);
  await expectAccessible(page);
  const made = { pupilId: amara.id, kind: "target" };
  expect(await backstage(server, () => db().attempt.count({ where: made }))).toBe(7);

  const asking = choose({ game: "get-it-early", company: "friend", classmate: amara.id });
  await backstage(server, () =>
    invite(
      pupils.find(({ id }) => id !== amara.id)!,
      asking,
    ),
  );
  await page.goto("/home");
  await page.getByRole("region", { name: "Invitation" }).locator(HAND).waitFor();
  await expect(page.locator(`${HAND}:visible`)).toHaveCount(1);

  allowConsoleError(/status of 404/);
  await page.goto("/play/gone");
  await expect(pointedAt(page)).toHaveText("Back to the start");
});

test("a lesson is spoken in a local voice, to a child let in by picture alone", async ({
  page: desk,
  newPerson,
  server,
}) => {
  const { teacher, id, code, amara } = await reception(server);
  await backstage(server, () =>
    startSession(teacher, id, { game: "get-it", level: null, options: {}, lobbyFirst: true }),
  );
  await signInAs(desk, server, teacher);
  const page = await newPerson("Amara", TABLET);
  const { said, hear } = await withFakeVoice(page, { needsTap: true });
  const again = page.getByRole("button", { name: "Hear it again" });

  await page.goto(`/join/${code}`);
  await expect(again).toBeVisible();
  await expect(page.locator(HAND)).toBeVisible();
  await page.getByRole("heading").tap();
  await hear("Find your own picture");
  await expect(page.locator(HAND)).toBeHidden();
  await pictureOf(page, amara.avatar).tap();
  await hear("Amara. Tap your three pictures");
  await pictureOf(page, amara.pictures[0]!).tap();
  await hear("Two more.");
  await again.tap();
  await hear("Two more.");
  expect(said.map(({ text }) => text).join(" ")).not.toContain(amara.pictures[0]);
  await page.getByRole("button", { name: "Not me" }).tap();

  await desk.goto(`/desk/classes/${id}/lesson`);
  const byPicture = desk.getByRole("switch", { name: "Let early learners in by their picture alone" });
  await expect(async () => {
    await byPicture.check({ timeout: 1000 });
    expect(await backstage(server, () => db().session.count({ where: { pictureEntry: true } }))).toBe(1);
  }).toPass();
  await pictureOf(page, amara.avatar).tap();
  await page.getByRole("heading", { name: "You’re in!" }).tap();
  await hear("You’re in, Amara! Wait for your teacher");
  await expectAccessible(page);
  await expectAccessible(desk);
  await desk.getByRole("button", { name: "Begin" }).click();
  await page.getByRole("button", { name: "How to play" }).tap();
  await hear("Put cards together");
  await page.getByRole("button", { name: "Close" }).tap();
  await desk.getByRole("button", { name: "Pause" }).click();
  await hear("Eyes up. Look at your teacher.");
  await expectAccessible(page);
  await endLesson(desk);
  await hear("That’s the end of the lesson. Well done.");
  await hear("Tap the house.");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Home" }).tap();
  await expect(page).toHaveURL(`/join/${code}`);

  expect(new Set(said.map(({ voice }) => voice))).toEqual(new Set(["local"]));
});

test("a teacher's access settings change a game that is being played, for that pupil alone", async ({
  page: desk,
  newPerson,
  server,
  allowConsoleError,
}) => {
  const [amara, jonas] = [await newPerson("Amara"), await newPerson("Jonas")];
  const { hear } = await withFakeVoice(amara);
  const { teacher, id } = await pupilsAtHome(server, "white", amara, jonas);
  await startFromShelf(amara, "Number Hunt");
  await amara.getByRole("button", { name: "Sound" }).waitFor();
  const look = (page: Page) =>
    page.evaluate(() => {
      const { backgroundColor, fontSize } = getComputedStyle(document.querySelector(".yard")!);
      const turns = (each: Element) => getComputedStyle(each).transformStyle === "preserve-3d";
      return { backgroundColor, fontSize, capsTurn: [...document.querySelectorAll("main button *")].some(turns) };
    });
  const plain = { backgroundColor: "rgb(23, 64, 60)", fontSize: "16px", capsTurn: true };
  await expect.poll(() => look(amara)).toEqual(plain);

  await signInAs(desk, server, teacher);
  await desk.goto(`/desk/classes/${id}/pupils`);
  await expect(async () => {
    await desk.getByRole("checkbox", { name: "Amara" }).click();
    await desk.getByRole("button", { name: "Access…" }).click({ timeout: 1000 });
  }).toPass();
  for (const name of ["Speech", "Larger text", "High contrast", "Reduced motion"]) {
    await desk.getByRole("combobox", { name }).selectOption("On");
  }
  await desk.getByRole("combobox", { name: "Sound" }).selectOption("Off");
  await expectAccessible(desk);
  await desk.getByRole("button", { name: "Save" }).click();

  await expect.poll(() => look(amara)).toEqual({ backgroundColor: "rgb(0, 0, 0)", fontSize: "20px", capsTurn: false });
  await expect(amara.getByRole("button", { name: "Sound" })).toBeHidden();
  await expectAccessible(amara);
  await amara.goto("/home");
  await hear("Hello, Amara.");
  allowConsoleError(/status of 404/);
  await amara.goto("/play/gone");
  await hear("There is nothing here.");
  await amara.getByRole("button", { name: "Hear it again" }).click();
  await hear("There is nothing here.");
  await jonas.reload();
  expect(await look(jonas)).toEqual(plain);
  expect(await jonas.content()).not.toMatch(/(speech|largeText|highContrast|reducedMotion)\\?":true/);
});
