import { cardTokensOf } from "@/lib/server/classes/pupils";
import { expectAccessible } from "@/tests/support/axe";
import { backstage, signInAs } from "@/tests/support/backstage";
import { expect, test } from "@/tests/support/fixtures";
import { workbook } from "@/tests/support/lists";
import { makeClass, makeTeacher } from "@/tests/support/people";

const REGISTER = workbook({
  School: [
    ["Surname", "Forename", "Class", "Password"],
    ["Okoye", "Ada", "4B", "hunter2"],
    ["Marsh", "Ben", "4B", "hunter2"],
    ["Hall", "Cy", "4C", "hunter2"],
  ],
});

test("a register becomes a class, whose cards sign in until it is deleted", async ({
  page,
  server,
  newPerson,
  allowConsoleError,
}) => {
  // next-auth answers a card that does not work with 401.
  allowConsoleError(/status of 401/);
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const rows = page.getByRole("list", { name: "Pupils" }).getByRole("link");
  const sent: string[] = [];
  page.on("request", (request) => sent.push(request.postData() ?? ""));
  const teacher = await backstage(server, () => makeTeacher());
  await backstage(server, () => makeClass(teacher, { name: "Support", names: ["Kofi"] }));
  await signInAs(page, server, teacher);

  await test.step("a PDF is turned away, and a dropped workbook asks which class", async () => {
    await page.goto(`${server.origin}/desk/classes/new`);
    await expect(page.getByLabel("Pupils’ names")).toBeEnabled();
    await page.getByLabel("Class name").fill("4B");
    await page.locator("[type=file]").setInputFiles({ name: "4B.pdf", mimeType: "", buffer: Buffer.from("%PDF-1.7") });
    await expect(page.getByText("That is a PDF.")).toBeVisible();
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const carried = new DataTransfer();
        carried.items.add(new File([new Uint8Array(bytes)], "school.xlsx"));
        return carried;
      },
      [...REGISTER],
    );
    await page.getByText("4B.pdf").dispatchEvent("drop", { dataTransfer });
    await expect(page.getByText("several classes")).toBeVisible();
    await press("Make the class");
    await expect(page.getByText("nobody to add yet")).toBeVisible();
    await page.getByLabel("Take pupils from").selectOption("4B");
    await expect(page.getByRole("list", { name: "To add" }).getByRole("listitem")).toHaveText([
      "Ada Okoye",
      "Ben Marsh",
    ]);
    await expectAccessible(page);
    await press("Make the class");
    await expect(rows).toHaveText(["Ada Okoye", "Ben Marsh"]);
  });

  await test.step("a second list adds the new, and a namesake who is ticked", async () => {
    await press("Add pupils");
    await page
      .getByLabel("Pupils’ names")
      .fill("Name\tPassword\nOkoye, Ada\thunter2\nMarsh, Ben\thunter2\nLind, Tove\thunter2");
    await page.getByLabel("Ben Marsh: in the class already").check();
    await press("Add to the class");
    await expect(rows).toHaveText(["Ada Okoye", /Ben Marsh \(/, /Ben Marsh \(/, "Tove Lind"]);
    expect(sent.join()).toContain("Tove Lind");
    expect(sent.join()).not.toContain("hunter2");
  });

  const [, classId = "", pupilId = ""] = /classes\/(\w+)\/pupils\/(\w+)/.exec(
    (await rows.first().getAttribute("href"))!,
  )!;
  const token = (await backstage(server, () => cardTokensOf(teacher, classId))).get(pupilId)!;
  const child = await newPerson("Ada");
  const addresses: string[] = [];
  child.on("request", (request) => addresses.push(`${request.url()} ${request.headers()["referer"]}`));
  const scan = () => child.goto(`${server.origin}/card#${token}`, { waitUntil: "commit" });

  await test.step("she joins a second class, and her card signs her in", async () => {
    await page.getByLabel("Choose Ada Okoye").check();
    await press("Another class…");
    await page.getByText("Be in both").click();
    await press("Save");
    await expect(page.getByText("Ada Okoye added to Support.")).toBeVisible();
    await scan();
    await expect(child.getByRole("heading", { level: 1 })).toContainText("Ada");
    expect(addresses.join()).not.toContain(token);
    await child.goto("about:blank");
  });

  await test.step("deleting asks first, stops the card, and can be undone", async () => {
    await page.getByRole("navigation", { name: "Class" }).getByRole("link", { name: "Settings" }).click();
    await press("Delete");
    await press("Delete the class");
    await expect(page.getByText("30 days left to undo")).toBeVisible();
    await scan();
    await expect(child.getByRole("heading", { name: "This card does not work" })).toBeVisible();
    await child.reload();
    await expect(child.getByRole("heading", { name: "Scan your card" })).toBeVisible();
    await press("Bring back 4B");
    await expect(rows).toHaveCount(4);
  });
});
