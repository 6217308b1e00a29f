import type { Page } from "playwright/test";
import { shortestSolution } from "@/lib/maths/solver";
import { expectAccessible } from "@/tests/support/axe";
import { backstage, signInAs } from "@/tests/support/backstage";
import { expect, test } from "@/tests/support/fixtures";
import { makeTeacher } from "@/tests/support/people";
import { getItScreen } from "@/tests/support/players/get-it";
import { playNumberHunt } from "@/tests/support/players/number-hunt";
import { playOnOneDevice } from "@/tests/support/players/same-number-hunt";

test.use({ viewport: { width: 1024, height: 768 } });

test.beforeEach(async ({ page, server }) => {
  await signInAs(page, server, await backstage(server, makeTeacher));
  await page.goto("/desk");
  await page.getByRole("link", { name: "No devices", exact: true }).click();
  await expect(page.getByRole("heading", { name: "No devices needed" })).toBeVisible();
});

async function begin(page: Page, game: string, options: Record<string, string> = {}) {
  await page.getByRole("radio", { name: game, exact: true }).check();
  await page.getByText("More options", { exact: true }).click();
  for (const [label, choice] of Object.entries(options)) await page.getByLabel(label).selectOption({ label: choice });
  await page.getByRole("button", { name: "Play at the board" }).click();
}

const result = (page: Page) => page.getByRole("region", { name: "Result" });

test("three teams play Get It! to its result, play again, and end early", async ({ page }) => {
  await expectAccessible(page);
  await begin(page, "Get It!", { Teams: "3 teams", "Wins that take the game": "1" });
  const teams = page.getByRole("button", { name: /^Answer for/ });
  await expect(teams).toHaveCount(3);
  await expectAccessible(page);
  await page.goBack();
  await page.getByRole("link", { name: "Carry on with Get It!" }).click();

  const screen = getItScreen(page);
  for (;;) {
    await teams.nth(1).click();
    await screen.button("Undo").waitFor();
    const { cards, target } = await screen.look();
    const solution = shortestSolution(cards, target!);
    if (solution !== null) {
      await screen.build(solution);
      await screen.press(screen.call);
      break;
    }
    await screen.button("All teams").click();
    const table = await page.getByRole("main").ariaSnapshot();
    await screen.button("Another card").click();
    await expect.poll(() => page.getByRole("main").ariaSnapshot()).not.toBe(table);
  }
  await expect(result(page).getByRole("heading")).toHaveText("Team 2 wins!");
  await expectAccessible(page);

  await page.getByRole("button", { name: "Play again" }).click();
  await expect(teams).toHaveCount(3);
  await page.getByRole("link", { name: "Desk" }).click();
  await page.getByRole("link", { name: "Carry on with Get It!" }).click();
  await page.getByRole("button", { name: "End game" }).click();
  await page.getByRole("button", { name: "End the game" }).click();
  await expect(result(page).getByRole("heading")).toHaveText("That’s the end");
});

test("two teams play Same Number Hunt to its result", async ({ page }) => {
  await begin(page, "Same Number Hunt", { "First to": "1 point" });
  await playOnOneDevice(page);
  await expect(result(page).getByRole("heading")).toHaveText(/^(Team 1|Red) wins!$/);
});

test("two teams play Number Hunt to its result", async ({ page }) => {
  await begin(page, "Number Hunt");
  await playNumberHunt(page);
  await expect(result(page).getByRole("heading")).toHaveText(/ wins!$/);
});
