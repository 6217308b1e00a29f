// Every page in app/, opened from its row in access/rows, under axe, zoomed in and in forced colours.
import type { Page } from "playwright/test";
import { axeFaults } from "../support/axe";
import { expect, test } from "../support/fixtures";
import { accessFaults } from "../support/low-vision";
import { pageRoutes } from "./access/routes";
import { pageRowsIn, ROW_FILES, visit } from "./access/visit";

/** It is open only in the made-up school, so people.spec.ts checks it there. */
const DEMO = "GET /demo";
const SHARES = 3;

const allRows = async () => (await Promise.all(ROW_FILES.map(pageRowsIn))).flat();

/** Opens each kind of dialog that the page offers and is not among those `seen`. Its kind is its button's first word. */
async function dialogFaults(page: Page, seen: Set<string>) {
  const faults: string[] = [];
  const buttons = page.locator("button[aria-haspopup=dialog]:enabled:visible");
  const names = await buttons.evaluateAll((all) => all.map((button) => button.ariaLabel ?? button.textContent.trim()));
  for (const [place, name] of names.entries()) {
    const kind = name.split(" ")[0]!;
    if (seen.has(kind)) continue;
    seen.add(kind);
    await buttons.nth(place).click();
    await expect(page.locator("dialog[open]")).toBeVisible();
    faults.push(...(await axeFaults(page)).map((fault) => `in the dialog of "${name}", ${fault}`));
    await page.keyboard.press("Escape");
    await expect(page.locator("dialog[open]")).toHaveCount(0);
  }
  return faults;
}

for (let share = 0; share < SHARES; share += 1) {
  test(`every page meets WCAG 2.2 AA, zoomed and in forced colours (${share + 1} of ${SHARES})`, async ({
    page,
    server,
  }) => {
    const rows = await allRows();
    expect(pageRoutes().filter((route) => !rows.some((row) => row.route === route))).toEqual([DEMO]);
    const size = Math.ceil(rows.length / SHARES);
    const faults: string[] = [];
    const dialogsSeen = new Set<string>();
    await visit(server, page, rows.slice(share * size, (share + 1) * size), async ({ request }) => {
      const found = [...(await accessFaults(page)), ...(await dialogFaults(page, dialogsSeen))];
      faults.push(...found.map((fault) => `${request}: ${fault}`));
    });
    expect(faults).toEqual([]);
    expect(dialogsSeen.size).toBeGreaterThan(0);
  });
}

test("so do the pages that say that there is no such page", async ({ page, allowConsoleError }) => {
  allowConsoleError(/status of 404/);
  for (const address of ["/nowhere", "/family/no-such-link"]) {
    await page.goto(address);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    expect(await accessFaults(page)).toEqual([]);
  }
});
