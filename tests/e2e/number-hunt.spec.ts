import type { Page } from "playwright/test";
import type { State } from "@/lib/games/number-hunt/state";
import { db } from "@/lib/server/db/client";
import { expectAccessible } from "@/tests/support/axe";
import { backstage, signInAs } from "@/tests/support/backstage";
import { expect, test } from "@/tests/support/fixtures";
import { play } from "@/tests/support/free-play";
import { keyboardOnly } from "@/tests/support/keyboard";
import { storedMatch, openMatch } from "@/tests/support/matches";
import { makeTeacher } from "@/tests/support/people";
import { keepPhases } from "@/tests/support/phases";
import { huntByEar } from "@/tests/support/players/memory-by-ear";
import { playNumberHunt, playNumberHuntPair } from "@/tests/support/players/number-hunt";
import { screenReader } from "@/tests/support/screen-reader";
import type { TestServer } from "@/tests/support/server";
import { expectBigButtons, openMenu, pupilsAtHome, resultOn, startFromShelf } from "@/tests/support/yard-steps";

const GAME = "Number Hunt";

/** A miss takes seconds to show, so a player reads the shuffle from the database and then misses once on purpose. */
async function missingOnce(page: Page, server: TestServer) {
  await page.waitForURL(/\/play\//);
  const { table } = await backstage(server, () => storedMatch(page.url().split("/").at(-1)!));
  return { told: (table.state as State).hunt.caps.map(({ number }) => number), slips: 1 };
}

async function keysAtStar(page: Page) {
  await page.getByRole("group", { name: "Bottle caps" }).waitFor();
  return keyboardOnly(page);
}

test("a pupil who is new to it is offered the guided game, and plays the bot by keyboard alone", async ({
  page,
  server,
}) => {
  const expectPhases = await keepPhases(page);
  await pupilsAtHome(server, "white", page);
  await (await openMenu(page, GAME)).getByRole("button", { name: "New to this?" }).click();
  await expect(page.getByText("The caps hide 1 to 6. Find them in order.")).toBeVisible();
  const keys = await keysAtStar(page);
  const flips = await playNumberHunt(page, { ...(await missingOnce(page, server)), keys });
  await expect(resultOn(page).getByRole("button", { name: "Full game" })).toBeVisible();
  expect(await backstage(server, () => db().attempt.count({ where: { mode: "guided" } }))).toBe(flips.length);
  await keys.expectFocusKept();
  await keys.tabTo(resultOn(page).getByRole("link", { name: "Home" }));
  await page.keyboard.press("Enter");
  await expect((await openMenu(page, GAME)).getByRole("button", { name: /Learn/ })).toHaveText("Learn as you play");
  await expectPhases({
    countdown: /^You start/,
    flip: /^Your turn/,
    miss: /passes/,
    turnBack: /turn back/,
    over: /!$/,
  });
});

test("N17: a guest's link brings a friend on another device to the table", async ({ page, newPerson, server }) => {
  await page.goto("/");
  await expectAccessible(page);
  await (await openMenu(page, GAME, "With a friend")).getByRole("button", { name: "Get a link" }).click();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await page.getByRole("button", { name: "Copy" }).click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  await expectAccessible(page);
  const link = await page.getByLabel("Link for your friend").inputValue();
  const friend = await newPerson("The friend");
  await friend.goto(link);
  await friend.getByRole("button", { name: "Play", exact: true }).click();
  const flips = await playNumberHuntPair(page, friend, await missingOnce(friend, server));
  expect(flips.map((own) => own.filter(({ outcome }) => outcome === "slip").length)).toEqual([1, 1]);
  const titles = await Promise.all([page, friend].map((each) => resultOn(each).getByRole("heading").textContent()));
  expect(titles.sort()).toEqual(["Good game!", "You win!"]);
  expect(await backstage(server, () => db().attempt.count())).toBe(0);
  await friend.context().clearCookies();
  await friend.goto(link);
  await expect(friend.getByRole("heading", { name: "That invitation is over" })).toBeVisible();
});

test("N12, N13, N16, N20: a teacher finishes a face-off with golden cap and drift by screen reader", async ({
  page,
  server,
}) => {
  const expectPhases = await keepPhases(page);
  await signInAs(page, server, await backstage(server, () => makeTeacher()));
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/");
  const reader = await screenReader(page);
  await startFromShelf(page, GAME, "Face-off", "Golden cap", "Drift");
  await reader.hear("Who will start?");
  await huntByEar(reader);
  await reader.find("heading", /^Player [12] wins!$/);
  expect(reader.heard.some((line) => /is golden \d\. Plus 2\./.test(line))).toBe(true);
  const afterMisses = reader.heard.flatMap((line, at) =>
    /passes/.test(line) ? [reader.heard.slice(at + 1, at + 3)] : [],
  );
  expect(afterMisses).toEqual(afterMisses.map(() => ["The caps turn back.", expect.stringMatching(/change places/)]));
  await reader.expectNoSigns();
  await reader.press("Home", "link");
  await expect(page.getByRole("link", { name: "Your desk" })).toBeVisible();
  await expectPhases({ toss: /^Who will start/, flame: /find 5$/ });
});

test("N9, N11, N13: a drift, the flame and the pause between hunts can be followed by keyboard", async ({
  page,
  server,
}) => {
  const expectPhases = await keepPhases(page);
  const [amara] = (await pupilsAtHome(server, "white", page)).pupils;
  const settings = { bestOf: 3, drift: true, starter: 0 };
  const matchId = await backstage(server, () => openMatch("number-hunt", [amara!, amara!], { settings }));
  await page.goto(`/play/${matchId}`);
  const keys = await keysAtStar(page);
  // The first flip is a miss.
  for (const [wanted, number] of [[1, 2], ...[1, 2, 3, 4, 5, 6].map((each) => [each, each])]) {
    await page
      .getByRole("status")
      .filter({ hasText: new RegExp(`find ${wanted}$`) })
      .waitFor();
    await expect(page.getByRole("img", { name: /^Run of/ })).toHaveCount(Number(wanted! > 3));
    const { told } = await missingOnce(page, server);
    const letter = "ABCDEF".charAt(told.indexOf(number!));
    await keys.press(letter);
    await expect(page.getByRole("log")).toContainText(`Cap ${letter} is ${number}.`);
  }
  await expect(page.getByText("New shuffle.")).toBeVisible();
  await keys.expectFocusKept();
  await expectPhases({ drift: /change places/, between: /this hunt!$/ });
});

test("N22 to N24: the early form is finished by keyboard with the bot, and by screen reader with a friend", async ({
  page,
  server,
}) => {
  const expectPhases = await keepPhases(page);
  await page.setViewportSize({ width: 360, height: 640 });
  const [amara] = (await pupilsAtHome(server, "early", page)).pupils;
  const open = async (company: string) => {
    await page.goto(`/play/${await backstage(server, () => play(amara!, { company, options: { earlyCaps: 4 } }))}`);
  };
  await open("bot");
  const keys = await keysAtStar(page);
  await expect(page.locator("[data-hand]")).toBeVisible();
  await expectBigButtons(page);
  for (const shining of [3, 2, 1]) {
    await keys.press("?");
    await expect(page.getByRole("button", { name: /lit up$/ })).toHaveCount(shining);
  }
  await playNumberHunt(page, { ...(await missingOnce(page, server)), keys });
  await expect(resultOn(page).getByRole("heading")).toHaveText("You did it together!");
  await keys.expectFocusKept();
  expect(await backstage(server, () => db().attempt.count({ where: { helped: true } }))).toBe(1);

  const reader = await screenReader(page);
  await open("oneDevice");
  await huntByEar(reader);
  await reader.find("heading", "You did it together!");
  await expectPhases({ help: /Shining/, miss: /^Cap \w is \d\.$/, watching: /^Watch/, over: /together!$/ });
});
