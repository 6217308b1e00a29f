import { db } from "@/lib/server/db/client";
import { startSession } from "@/lib/server/sessions/start";
import { expectAccessible } from "@/tests/support/axe";
import { backstage, signInAs } from "@/tests/support/backstage";
import { expect, test } from "@/tests/support/fixtures";
import { endLesson } from "@/tests/support/lesson-steps";
import { makeClass, makeTeacher } from "@/tests/support/people";

test("a teacher runs a tournament from a phone, through a restart of the server", async ({
  page,
  server,
  newPerson,
}) => {
  const { teacher, classId, pupils } = await backstage(server, async () => {
    const teacher = await makeTeacher();
    const { id: classId, pupils } = await makeClass(teacher, { names: ["Amara", "<b>Bo</b>"] });
    await startSession(teacher, classId, { game: "get-it", level: null, options: {} });
    return { teacher, classId, pupils };
  });
  const [bo, amara] = [await newPerson("Bo"), await newPerson("Amara")];
  await signInAs(
    bo,
    server,
    pupils.find(({ name }) => name !== "Amara")!,
  );
  await signInAs(
    amara,
    server,
    pupils.find(({ name }) => name === "Amara")!,
  );
  await signInAs(page, server, teacher);
  await page.setViewportSize({ width: 360, height: 640 });
  await Promise.all([
    bo.goto("/lesson"),
    amara.goto("/lesson"),
    page.goto(`/desk/classes/${classId}/lesson/tournament`),
  ]);
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const games = page.getByRole("list", { name: "Games" });

  await test.step("a set-up with no game is refused, and keeps the rest", async () => {
    await expect(page.getByText("2 pupils here")).toBeVisible();
    for (const box of await page.getByRole("checkbox").all()) await box.uncheck();
    await page.getByLabel("Rounds").selectOption("2");
    await press("Start the tournament");
    await expect(page.getByText("Tick at least one game.")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("checkbox", { name: "Number Hunt", exact: true }).check();
    await press("Start the tournament");
  });

  await test.step("the first round starts by itself, and goes on after a power cut", async () => {
    await expect(page.getByRole("heading", { name: "Round 1 of 2: Number Hunt" })).toBeVisible();
    await backstage(server, () => db().tournament.updateMany({ where: { phase: "break" }, data: { leftMs: 0 } }));
    await expect(amara.getByRole("group", { name: "Bottle caps" }).getByRole("button")).toHaveCount(8, {
      timeout: 40_000,
    });
    await expect(amara.getByText("v <b>Bo</b>").first()).toBeVisible();
    await expect(games).toContainText("<b>Bo</b>");
    await expect(page.getByRole("link", { name: "Open the projector’s window" })).toBeVisible();
    await press("Pause all");
    await expect(amara.getByRole("heading", { name: "Eyes up" })).toBeVisible();
    await press("Resume");
    await expect(page.getByRole("button", { name: "Pause all" })).toBeVisible();
    await page.goto(`/desk/classes/${classId}/lesson/challenge`);
    await page.getByRole("link", { name: "Go to the tournament" }).click();
    await expect(page.getByRole("button", { name: "Pause all" })).toBeVisible();
    await server.kill();
    await server.start();
    await press("End round");
    await press("End the round");
    await expect(games).toContainText("drawn");
    await expect(bo.getByText("Round 1: A draw! +2")).toBeVisible();
  });

  await test.step("ending early keeps the standings, and the class goes back to its tables", async () => {
    await press("End tournament");
    await press("End the tournament");
    const standings = page.getByRole("table", { name: "Final standings" });
    await expect(standings.getByRole("row", { name: /Amara/ }).getByRole("cell").last()).toHaveText("2");
    await expect(amara.getByRole("heading", { name: "2 points in all!" })).toBeVisible();
    await Promise.all([expectAccessible(page), expectAccessible(amara)]);
    await press("Back to the tables");
    await expect(page.getByRole("region", { name: "Table 1" })).toBeVisible();
    await page.getByRole("link", { name: "Tournament", exact: true }).click();
    await expect(page.getByRole("heading", { name: "Another tournament" })).toBeVisible();
    await expect(amara.getByRole("button", { name: /another card/i })).toBeVisible({ timeout: 30_000 });
  });

  await test.step("the standings can still be found once the lesson has ended", async () => {
    await page.getByRole("link", { name: "The lesson" }).click();
    await endLesson(page);
    await page.getByRole("link", { name: "All lessons" }).click();
    await page.getByRole("link", { name: "Last tournament" }).click();
    await expect(page.getByRole("table", { name: "Final standings" })).toBeVisible();
  });
});
