import type { Locator, Page } from "playwright/test";
import { startSession } from "@/lib/server/sessions/start";
import { expectAccessible } from "@/tests/support/axe";
import { backstage, signInAs } from "@/tests/support/backstage";
import { expect, test } from "@/tests/support/fixtures";
import { endLesson } from "@/tests/support/lesson-steps";
import { cookieFor, makeClass, makeTeacher } from "@/tests/support/people";
import { getItScreen } from "@/tests/support/players/get-it";
import type { TestServer } from "@/tests/support/server";
import { SocketClient } from "@/tests/support/socket-client";

const clients: SocketClient[] = [];
test.afterEach(() => clients.splice(0).forEach((client) => client.close()));

/** A lesson with its teacher on `page`, Amara in a browser, three classmates on sockets, and Eli without a device. */
async function lessonWith(page: Page, amara: Page, server: TestServer, lobbyFirst = false) {
  const scene = await backstage(server, async () => {
    const teacher = await makeTeacher();
    const { id, pupils } = await makeClass(teacher, { names: ["Amara", "Ben", "Chen", "Dina", "Eli"] });
    const choices = { game: "get-it", level: null, options: { thinkingSeconds: null }, tableSize: 2, lobbyFirst };
    const cookies = await Promise.all(pupils.slice(1, 4).map(cookieFor));
    return { teacher, id, pupils, cookies, sessionId: await startSession(teacher, id, choices) };
  });
  await signInAs(page, server, scene.teacher);
  await signInAs(amara, server, scene.pupils[0]!);
  await Promise.all([page.goto(`/desk/classes/${scene.id}/lesson`), amara.goto("/lesson")]);
  for (const cookie of scene.cookies) {
    const client = new SocketClient(server.loopbackOrigin, cookie);
    clients.push(client);
    client.socket.on("update", (_id, { matchId }) => matchId && client.watch("match", { matchId }).catch(() => {}));
    await client.watch("place", { sessionId: scene.sessionId });
  }
  await expect(page.getByRole("button", { name: lobbyFirst ? /waiting$/ : /playing$/ })).toHaveCount(4);
}

/** Adds the first two cards, then picks the next sum and leaves it unanswered. */
async function halfBuild(amara: Page) {
  const screen = getItScreen(amara);
  await screen.button("Undo").waitFor();
  const [left, right, third] = (await screen.look()).cards.map(String) as [string, string, string];
  const result = String(Number(left) + Number(right));
  await screen.pick({ left, operator: "+", right, result });
  await screen.answer(result);
  await screen.pick({ left: result, operator: "*", right: third, result: "" });
  const written = new RegExp(`${left}\\s*\\+\\s*${right}\\s*=\\s*${result}.*${result}\\s*×\\s*${third}`, "s");
  const kept = () => expect(amara.getByRole("main")).toContainText(written);
  await kept();
  return kept;
}

async function middleOf(part: Locator) {
  const { x, y, width, height } = (await part.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

const chip = (page: Page, name: string) => page.getByRole("button", { name: new RegExp(`^${name}`) });
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const heading = (page: Page, name: string) => expect(page.getByRole("heading", { name })).toBeVisible();

test("a half-built sum outlasts a refresh, a restart, a pause and being taken out, run from a phone", async ({
  page,
  server,
  newPerson,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const amara = await newPerson("Amara");
  await lessonWith(page, amara, server);
  const kept = await halfBuild(amara);
  await amara.reload();
  await kept();

  await server.stop();
  await expect(page.getByText("Reconnecting").first()).toBeVisible();
  await expect(amara.getByText("Reconnecting")).toBeVisible();
  await server.start();
  await expect(amara.getByText("Reconnecting")).toBeHidden();
  await kept();

  await press(page, "Pause all");
  await heading(amara, "Eyes up");
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const heightOf = async (name: string) => (await middleOf(page.getByRole("region", { name }))).y;
  expect(await heightOf("Table 1"), "on a phone the tables come first").toBeLessThan(await heightOf("How to join"));
  await press(page, "Resume");
  await kept();

  await chip(page, "Amara").click();
  await expectAccessible(page);
  await press(page, "Take out");
  await heading(amara, "Take a break");
  await page.getByRole("region", { name: "Taken out" }).getByRole("button").click();
  await press(page, "Put back");
  await kept();

  await press(page, "Time limit");
  await press(page, "5 minutes");
  await expect(page.getByRole("button", { name: /Time limit [45]:\d\d left/ })).toBeVisible();
  await endLesson(page);
  await page.getByText("Amara", { exact: true }).click();
  await press(page, "Strike out");
  await press(page, "Strike it out");
  await expect(page.getByText("Struck out")).toBeVisible();
  await page.getByRole("link", { name: "All lessons" }).click();
  await expect(page.getByRole("link", { name: "Class challenge" })).toBeVisible();
  await heading(amara, "That’s the end of the lesson");
  await press(page, "Same as last time");
  await expect(page.getByText(/of 5 here.*Thinking time: No limit/)).toBeVisible();
  await expect(
    getItScreen(amara).button("Undo"),
    "she is called from the last screen of one lesson to the next",
  ).toBeVisible();
});

test("pupils are moved by dragging and by keyboard, paired, watched and given another game", async ({
  page,
  server,
  newPerson,
}) => {
  await page.setViewportSize({ width: 1366, height: 900 });
  const amara = await newPerson("Amara");
  await lessonWith(page, amara, server);
  const tables = page.getByRole("region", { name: /^Table \d/ });
  const hers = tables.filter({ hasText: "Amara" });
  const otherName = (await tables.filter({ hasNotText: "Amara" }).first().getAttribute("aria-label"))!;

  await chip(page, "Amara").hover();
  await page.mouse.down();
  const box = (await page.getByRole("region", { name: otherName }).boundingBox())!;
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 8 });
  await expect(page.getByText("A new table")).toBeVisible();
  await page.mouse.up();
  await expect(hers).toHaveAccessibleName(otherName);
  await expect(page.getByText("A bot is filling in")).toHaveCount(1);

  await chip(page, "Amara").press("Enter");
  await page.getByRole("combobox", { name: "Move to" }).press("ArrowDown");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(hers).not.toHaveAccessibleName(otherName);
  await expect(page.getByText("A bot is filling in")).toHaveCount(0);

  await chip(page, "Amara").click();
  await press(page, "Gold");
  await expect(page.getByRole("button", { name: "Gold", exact: true, pressed: true })).toBeVisible();
  await page.getByRole("combobox", { name: "Share a device with" }).selectOption("Eli (not joined)");
  await press(page, "Pair");
  await heading(amara, "Amara & Eli");

  await hers.getByRole("button", { name: /^Watch/ }).click();
  await expect(page.getByRole("dialog").getByText("Amara & Eli").first()).toBeVisible();
  await expectAccessible(page);
  await press(page, "Close");

  await press(page, "Seating");
  await page.getByLabel("Save these tables as").fill("Mondays");
  await press(page, "Save");
  await expect(page.getByText("Mondays · 2 tables")).toBeVisible();
  await expectAccessible(page);
  await press(page, "Close");

  await press(page, "Change game");
  await page.getByRole("radio", { name: "Number Hunt", exact: true }).check();
  await press(page, "Change now");
  await expect(amara.getByRole("group", { name: "Bottle caps" })).toBeVisible();
  await press(amara, "Not me");
  await expect(chip(page, "Amara")).toContainText("away");
});

test("on touch screens: the lobby, a drag by finger, and double taps that do no harm", async ({
  server,
  newPerson,
}) => {
  const tablet = { viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true };
  const [page, amara] = [await newPerson("The teacher", tablet), await newPerson("Amara", tablet)];
  await lessonWith(page, amara, server, true);
  await heading(amara, "You’re in!");
  await expect(page.getByRole("region", { name: "The class" })).toHaveText("1 not joinedEli");
  await Promise.all([expectAccessible(page), expectAccessible(amara)]);
  await press(page, "Begin");

  await test.step("a fast double tap is two taps and no zoom, on a screen with nowhere to type words", async () => {
    const screen = getItScreen(amara);
    await screen.button("Undo").waitFor();
    const [left, right] = (await screen.look()).cards.map(String) as [string, string];
    await screen.pick({ left, operator: "*", right, result: "" });
    const key = amara.getByRole("group", { name: "Keypad" }).getByRole("button", { name: "7", exact: true });
    const { x, y } = await middleOf(key);
    await amara.touchscreen.tap(x, y);
    await amara.touchscreen.tap(x, y);
    await expect(amara.getByRole("main")).toContainText(new RegExp(`${right}\\s*=\\s*77`));
    await expect(amara.locator("html")).toHaveCSS("touch-action", "manipulation");
    expect(await amara.evaluate(() => visualViewport!.scale)).toBe(1);
    await expect(amara.getByRole("textbox")).toHaveCount(0);
  });

  await test.step("a finger that rests on a name drags it to another table", async () => {
    const tables = page.getByRole("region", { name: /^Table \d/ });
    const other = tables.filter({ hasNotText: "Amara" });
    const otherName = (await other.getAttribute("aria-label"))!;
    const [from, to] = [await middleOf(chip(page, "Amara")), await middleOf(other)];
    const finger = await page.context().newCDPSession(page);
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await expect(page.getByText("A new table")).toBeVisible();
    await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await expect(other).toHaveClass(/border-green/);
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(tables.filter({ hasText: "Amara" })).toHaveAccessibleName(otherName);
  });

  await test.step("the second click of a double click does not undo a pause", async () => {
    await press(page, "Pause all");
    await page.getByRole("button", { name: "Resume" }).dispatchEvent("click", { detail: 2 });
    // A page's commands are obeyed in order, so once this one shows, any Resume would have too.
    await press(page, "Time limit");
    await press(page, "5 minutes");
    await expect(page.getByRole("button", { name: /Time limit [45]:\d\d left/ })).toBeVisible();
    await expect(page.getByRole("button", { name: "Resume" })).toBeVisible();
  });
});
