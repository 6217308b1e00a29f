import { expect, type Page } from "playwright/test";

/** Opens "More options" and picks from its menus, by their labels. */
export async function chooseOptions(page: Page, options: Record<string, string>) {
  await page.getByText("More options", { exact: true }).click();
  for (const [name, label] of Object.entries(options)) {
    await page.getByRole("combobox", { name, exact: true }).selectOption({ label });
  }
}

/** From the live view to the summary. */
export async function endLesson(page: Page) {
  await page.getByRole("button", { name: "End lesson" }).click();
  await page.getByRole("button", { name: "End the lesson" }).click();
  await expect(page.getByRole("heading", { name: /^Summary/ })).toBeVisible();
}
