import { readFileSync } from "node:fs";
import { LONGEST_NOTE } from "@/lib/learning/family/limits";
import { MAX_NAME_LENGTH } from "@/lib/roster/limits";
import { db } from "@/lib/server/db/client";
import { saveNote } from "@/lib/server/parents/notes";
import { step, target } from "@/tests/support/attempts";
import { expectAccessible } from "@/tests/support/axe";
import { backstage, signInAs } from "@/tests/support/backstage";
import { expect, test } from "@/tests/support/fixtures";
import { classWithHistory, record } from "@/tests/support/history";
import { pagesIn } from "@/tests/support/pdf";
import { startSmtp } from "@/tests/support/smtp";

const NOTE = "Wow! We saw Amara work out many more ways. ".repeat(12).slice(0, LONGEST_NOTE);

/** Three weeks of work, so that reports have every part. The second has the longest name and note, in the widest letters. */
async function setScene() {
  const { teacher, classId, at } = await classWithHistory("maple", ["Amara", "美玲"]);
  await db().pupil.updateMany({ data: { avatar: "fox" } });
  await db().teacher.updateMany({ data: { isAdmin: true } });
  const sums = [...Array.from({ length: 10 }, () => step("right")), step("wrong"), step("wrong")];
  const solved = target("made", { cards: [7, 8, 3, 20, 10], target: 61, solution: "7 × 8 + 3 + 20 ÷ 10" });
  for (const days of [15, 8, 1]) {
    const moment = new Date(Date.now() - days * 86_400_000).toISOString();
    for (const pupil of ["Amara", "美玲"])
      await record(...[...sums, solved].map((attempt) => at(pupil, moment, attempt)));
  }
  await db().pupil.update({ where: { id: "美玲" }, data: { name: "美玲".padEnd(MAX_NAME_LENGTH, "W") } });
  await saveNote(teacher, { classId, pupilId: "美玲", was: "", note: "W".repeat(LONGEST_NOTE) });
  return { teacher: { ...teacher, isAdmin: true }, root: `/desk/classes/${classId}/parents` };
}

test("a teacher writes a note and prints; a family reads it, gets the email and stops it", async ({
  page,
  server,
  newPerson,
  allowConsoleError,
}) => {
  const { teacher, root } = await backstage(server, setScene);
  await signInAs(page, server, teacher);
  const parent = await newPerson("A parent", { viewport: { width: 360, height: 640 } });
  const locally = (link: string) => link.replace(server.origin, server.loopbackOrigin);

  await test.step("a note whose saving fails is kept through a refresh, and then saved", async () => {
    allowConsoleError(/ERR_FAILED/);
    page.on("dialog", (dialog) => void dialog.accept());
    await page.goto(`${root}/notes`);
    await page.route("**/notes", (route) => (route.request().method() === "POST" ? route.abort() : route.continue()));
    await expectAccessible(page);
    await page.getByLabel("Amara").fill(NOTE);
    await page.keyboard.press("Tab");
    await expect(page.getByText("Not saved yet")).toBeVisible();
    await page.reload();
    await expect(page.getByLabel("Amara")).toHaveValue(NOTE);
    await page.unrouteAll();
    const own = page.getByRole("listitem").filter({ has: page.getByLabel("Amara") });
    await expect(own.getByText("Saved", { exact: true })).toBeVisible({ timeout: 15_000 });
  });

  await test.step("reports and letters print a page a child, and one is saved as a PDF", async () => {
    for (const sheets of ["reports", "letters"]) {
      await page.goto(`${root}/${sheets}`);
      for (const format of ["A4", "Letter"]) expect(pagesIn(await page.pdf({ format }))).toBe(2);
    }
    await page.goto(`${root}/reports?pupil=美玲`);
    await expect(page.getByText("PDFs cannot show")).toBeVisible();
    await page.goto(`${root}/reports?pupil=Amara`);
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Save as PDF" }).click();
    expect(pagesIn(readFileSync(await (await download).path()))).toBe(1);
  });

  await page.goto(root);
  await expect(page.getByText("works only inside the school")).toBeVisible();
  await expect(page.getByText("Not opened yet")).toHaveCount(2);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Link for Amara" }).click();
  const link = await page.getByLabel("Private link").inputValue();

  await test.step("the family opens the link with no account", async () => {
    const told = parent.waitForResponse((response) => response.request().method() === "POST");
    expect((await parent.goto(link))?.headers()).toMatchObject({
      "cache-control": expect.stringMatching(/private.*no-store/),
      "referrer-policy": "no-referrer",
      "x-robots-tag": expect.stringContaining("noindex"),
    });
    await told;
    await expect(parent.getByText(NOTE)).toBeVisible();
    await expect(parent.getByText("Amara got 30 of 36 sums right first time (83%).")).toBeVisible();
    await expect(parent.getByLabel("Your email address")).toHaveCount(0);
    expect(await parent.content()).not.toContain("美玲");
    await expectAccessible(parent);
    expect(pagesIn(await parent.pdf({ format: "Letter" }))).toBe(1);
  });

  const smtp = await startSmtp();
  await test
    .step("with a mail server, the family confirms and stops the weekly email", async () => {
      await page.goto("/desk/school");
      await expectAccessible(page);
      const { host, port, user, password, sender } = smtp.settings;
      const typed = { Server: host, Port: String(port), "User name": user, Password: password, "Send from": sender };
      for (const [label, value] of Object.entries(typed)) await page.getByLabel(label, { exact: true }).fill(value);
      await page.getByLabel("Protection").selectOption("none");
      await page.getByRole("button", { name: "Save and send a test" }).click();
      await expect(page.getByText("Email works")).toBeVisible();
      expect(await (await page.reload())?.text()).not.toContain(password);

      await parent.reload();
      await parent.getByLabel("Your email address").fill("dad@home.test");
      await parent.getByRole("button", { name: "Email me each week" }).click();
      await expect(parent.getByText("Nearly there")).toBeVisible();
      const [confirm] = /http\S+/.exec(smtp.inbox.at(-1)!.body)!;
      const mails = () => backstage(server, () => db().weeklyMail.findMany());
      await parent.goto(confirm);
      expect(await mails()).toMatchObject([{ dueAt: null }]);
      await parent.getByRole("button", { name: "Yes, email me each week" }).click();
      await expect(parent.getByText("Confirmed.")).toBeVisible();

      const mail = (await mails())[0]!;
      const stop = `${server.origin}/family/stop/${mail.stopToken}`;
      await fetch(locally(stop));
      await fetch(locally(`${stop}/now`), { redirect: "manual" });
      expect(await mails()).toHaveLength(1);
      const body = new URLSearchParams({ "List-Unsubscribe": "One-Click" });
      expect((await fetch(locally(`${stop}/now`), { method: "POST", body })).status).toBe(200);
      expect(await mails()).toEqual([]);
      await backstage(server, () => db().weeklyMail.create({ data: mail }));
      await parent.goto(stop);
      await expect(parent.getByText("Stopped, and your address is forgotten.")).toBeVisible();
      expect(await mails()).toEqual([]);
    })
    .finally(smtp.close);

  await page.goto(root);
  await expect(page.getByText("Opened today")).toHaveCount(1);
  await page.getByRole("button", { name: "Link for Amara" }).click();
  await page.getByRole("button", { name: "Withdraw" }).click();
  await page.getByRole("button", { name: "Withdraw the link" }).click();
  await expect(page.getByText("This link has been withdrawn.")).toBeVisible();
  allowConsoleError(/status of 404/);
  expect((await parent.goto(link))?.status()).toBe(404);
  await expect(parent.getByRole("heading", { name: "This link does not work" })).toBeVisible();
  expect(server.stdout + server.stderr).not.toContain(link.split("/").at(-1));
});
