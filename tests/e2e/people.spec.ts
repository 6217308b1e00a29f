import { expectAccessible } from "@/tests/support/axe";
import { expect, test } from "@/tests/support/fixtures";
import { accessFaults } from "@/tests/support/low-vision";
import {
  claimServer,
  FIRST_TEACHER,
  pasteClass,
  readPicturePassword,
  tapName,
  tapPictures,
} from "@/tests/support/people-steps";

const NAMES = ["Niamh O'Connell", "Zoë Núñez", "李明", "محمد", "<b>Bo</b>", "Sam Reed", "Sam Reed"];

test("a teacher sets up a class, and a pupil finds the way in", async ({
  page,
  server,
  newPerson,
  allowConsoleError,
}) => {
  // next-auth answers a wrong password with 401.
  allowConsoleError(/status of 401/);
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const rows = page.getByRole("list", { name: "Pupils" }).getByRole("listitem");
  const row = (name: string) => rows.filter({ hasText: name });

  await claimServer(page, server);
  const { code, path } = await pasteClass(page, { names: NAMES });
  const pictures = await readPicturePassword(page, "Zoë Núñez");

  await test.step("names are shown as typed, and two alike can be told apart", async () => {
    const shown = [...NAMES.slice(0, 5), "Sam Reed (octopus)", "Sam Reed (penguin)"];
    expect((await rows.getByRole("link").allInnerTexts()).sort()).toEqual(shown.sort());
    await expectAccessible(page);
  });

  await test.step("rename, remove and put back", async () => {
    await press("Edit Niamh O'Connell");
    await page.getByLabel("Name", { exact: true }).fill("Niamh D’Arcy");
    await page.getByLabel("Year group").selectOption("0");
    await expect(page.getByRole("button", { name: "Save" })).toBeInViewport();
    await press("Save");
    await expect(row("Niamh D’Arcy")).toContainText("Reception");
    await press("Edit 李明");
    await press("Remove from class");
    await press("Remove");
    await expect(rows).toHaveCount(6);
    await page.getByText("Removed pupils (1)").click();
    await press("Put back 李明");
    await expect(rows).toHaveCount(7);
  });

  await test.step("year groups and levels, for several at once", async () => {
    for (const name of ["李明", "محمد"]) await page.getByLabel(`Choose ${name}`).check();
    await press("Year group…");
    await page.getByLabel("Year group").selectOption("4");
    await press("Save");
    await expect(row("Year 4")).toHaveCount(2);
    await press("Gold");
    await expect(row("Gold")).toHaveText([/Year 4/, /Year 4/]);
  });

  await test.step("each printed card has its child's pictures", async () => {
    await page.getByRole("link", { name: "Print sign-in cards" }).click();
    await expect(page.getByRole("heading", { level: 3 })).toHaveCount(7);
    const card = page.getByRole("listitem").filter({ hasText: "Zoë Núñez" });
    await expect(card.getByRole("listitem")).toHaveText(pictures.map((picture, place) => `${place + 1} ${picture}`));
    expect((await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  });

  await test.step("a pupil gets it wrong, is unlocked, and gets in without typing a name", async () => {
    await page.goto(`${path}/pupils`);
    await readPicturePassword(page, "Zoë Núñez");
    const pupil = await newPerson("Zoë", { viewport: { width: 360, height: 640 } });
    await pupil.goto("/join");
    await pupil.getByLabel("Type your class code").fill(code.toLowerCase());
    await pupil.getByRole("button", { name: "Go" }).click();
    for (const name of ["<b>Bo</b>", "Sam (octopus)", "Sam (penguin)"]) {
      await expect(pupil.getByRole("button", { name, exact: true })).toBeVisible();
    }
    await expect(pupil.getByRole("textbox")).toHaveCount(0);
    await tapName(pupil, "Zoë");
    for (const line of [...Array<string>(4).fill("Not quite"), "Ask your teacher"]) {
      await tapPictures(pupil, pictures.toReversed());
      await expect(pupil.getByRole("status")).toContainText(line);
    }
    await expectAccessible(pupil);
    await page.evaluate(() => window.dispatchEvent(new Event("focus")));
    await expect(row("Locked out")).toHaveText([/Zoë/]);
    await press("Unlock Zoë Núñez");
    await expect(row("Locked out")).toHaveCount(0);
    await tapPictures(pupil, pictures);
    await expect(pupil).toHaveURL(/\/home$/);
    await pupil.goto("/join");
    await expect(pupil).toHaveURL(`/join/${code}`);
  });

  await test.step("the switches are kept, also after signing in again", async () => {
    await page.getByRole("link", { name: "Settings" }).click();
    await page.getByRole("switch", { name: "Shared devices" }).check();
    await expect(page.getByText("You have changes to save.")).toBeInViewport();
    await press("Save");
    await expect(page.getByText("Saved.")).toBeVisible();
    await expect(page.getByText("You have changes to save.")).toBeHidden();
    await press("Move up");
    await press("Move up a year");
    await expect(page.getByText("3 pupils moved up a year.")).toBeVisible();
    await page.getByRole("link", { name: "School" }).click();
    await page.getByRole("switch", { name: "Guests can play" }).uncheck();
    await press("Save");
    await expect(page.getByText("Only pupils who sign in can play.")).toBeVisible();
    await press("Sign out");
    await page.getByLabel("Email").fill(FIRST_TEACHER.email);
    await page.getByLabel("Password", { exact: true }).fill(FIRST_TEACHER.password);
    await press("Sign in");
    await expect(page).toHaveURL(/\/desk$/);
    await page.goto("/desk/school");
    await expect(page.getByRole("switch", { name: "Guests can play" })).not.toBeChecked();
    await page.goto(`${path}/settings`);
    await expect(page.getByRole("switch", { name: "Shared devices" })).toBeChecked();
  });

  await test.step("an empty class leads to its pupils, and the longest name fits the smallest phone", async () => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto("/desk");
    await page.getByRole("link", { name: "New class" }).click();
    await page.getByLabel("Class name").fill("W".repeat(80));
    await expect(page.getByLabel("Pupils’ names")).toBeEnabled();
    await press("Make the class");
    await expect(page.getByText("Nobody is in this class")).toBeVisible();
    await expect(page.getByRole("link", { name: "Print sign-in cards" })).toBeHidden();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await page.goBack();
    await expect(page.getByRole("link", { name: "Add pupils" })).toBeVisible();
    const links = page.getByRole("navigation", { name: "Desk" }).getByRole("link");
    expect(await links.evaluateAll((all) => new Set(all.map((link) => link.getBoundingClientRect().top)).size)).toBe(1);
  });

  expect((await fetch(`${server.loopbackOrigin}/demo`)).status).toBe(404);
});

test.describe("the demo", () => {
  test.use({ command: "demo" });

  test("one click shows the teacher eight weeks of work, and a second start reuses them", async ({ page, server }) => {
    expect(server.stderr).toContain("Playing eight weeks");
    await server.restart();
    expect(server.stderr).not.toContain("Playing eight weeks");
    await page.goto("/demo");
    expect(await accessFaults(page)).toEqual([]);
    await page.getByRole("button", { name: "Be the teacher" }).click();
    await page.getByRole("link", { name: "Progress" }).last().click();
    await expect(page.getByRole("region", { name: "Summary" })).toContainText("All 21 pupils played");
  });
});
