import type { Page } from "playwright/test";
import { stepWords } from "@/components/maths/verdict-words";
import { attemptSchema } from "@/lib/learning/attempts";
import { db } from "@/lib/server/db/client";
import { expectAccessible } from "../support/axe";
import { backstage } from "../support/backstage";
import { expect, test } from "../support/fixtures";
import { sitAtGetIt, type GetItScene } from "../support/get-it-match";
import { keyboardOnly } from "../support/keyboard";
import { getItScreen, playGetIt } from "../support/players/get-it";
import { getItByEar, playGetItByKeys } from "../support/players/get-it-unaided";
import { screenReader } from "../support/screen-reader";

const PHONE = { width: 360, height: 640 };
const SEVEN_EIGHTS = { left: 7, operator: "*", right: 8 } as const;

const coach = (page: Page) => page.getByRole("status", { name: "Coach" });

async function expectResult(page: Page, winner: string, score: string) {
  const row = page.getByRole("region", { name: "Result" }).getByRole("listitem");
  await expect(row.filter({ has: page.getByRole("img", { name: "Winner" }) })).toHaveText(winner + score);
}

test("G6 to G10: Basic is played by taps to its result, and the steps stated are the steps stored", async ({
  page,
  server,
  newPerson,
}) => {
  const jonas = await newPerson("Jonas");
  await page.setViewportSize(PHONE);
  await sitAtGetIt(server, [page, jonas], { variant: "basic", wins: 2, cards: [7, 8], targets: [83, 11] });
  await expectAccessible(page);
  const [played] = await Promise.all([playGetIt(page, { wrongStep: true }), playGetIt(jonas, { targets: 0 })]);
  await expectResult(jonas, "Amara", "2 targets");

  const rows = await backstage(server, () =>
    db().attempt.findMany({ where: { kind: "step" }, orderBy: { id: "asc" } }),
  );
  const stored = rows
    .map(({ detail }) => attemptSchema.parse(JSON.parse(detail)))
    .filter((each) => each.kind === "step");
  expect(played.asked).toBeGreaterThan(0);
  expect(played.steps.filter(({ right }) => !right)).toHaveLength(1);
  expect(
    stored.map((step) => ({
      sum: stepWords({ ...step, result: step.answer }),
      right: step.outcome === "right",
      firstTry: step.firstTry,
    })),
  ).toEqual(played.steps);
});

for (const [rule, variant] of [
  ["G6", "basic"],
  ["G12", "continuous"],
  ["G17, G18", "reverse"],
] as const) {
  test(`${rule}: ${variant} is played by keyboard alone, against a bot, to its result`, async ({ page, server }) => {
    await sitAtGetIt(server, [page], { variant, wins: 2, bots: ["easy"] });
    await expectAccessible(page);
    const keys = await keyboardOnly(page);
    await playGetItByKeys(page, keys);
    await expectResult(page, "Amara", "2 targets");
    await keys.tabTo(page.getByRole("button", { name: "Play again" }));
    await keys.expectFocusKept();
  });
}

for (const variant of ["basic", "continuous", "reverse"] as const) {
  test(`${variant} is finished from only the accessibility tree and the announcements`, async ({
    page,
    server,
    newPerson,
  }) => {
    const jonas = await newPerson("Jonas");
    const agree = () => jonas.getByRole("button", { name: /^Another card/ }).click();
    const reader = await screenReader(page);
    // Under a clock, a busy machine could be dealt a card that it did not ask for.
    const scene = { variant, wins: 2, thinkingSeconds: null, cards: [7, 8, 2], targets: [58] };
    await sitAtGetIt(server, [page, jonas], scene);
    const player = getItByEar(reader);
    await player.winNext(agree);
    await reader.expectNoSigns();
    if (variant === "basic") await expectAccessible(page);
    await player.winNext(agree);
    await reader.hear("You have 2 of 2.");
    await reader.hear("You win the game!");
    await reader.find("heading", "You win!", ({ focused }) => focused);
    await reader.hear("Well played. Amara: 2 targets.");
    const once = reader.heard.filter((line) => /^(You got it|You have|You win|Make 58)/.test(line));
    expect(once).toEqual([...new Set(once)]);
  });
}

for (const variant of ["basic", "continuous"] as const) {
  test(`G13 to G15: a steal in ${variant}, and on to the result`, async ({ page, server, newPerson }) => {
    const jonas = await newPerson("Jonas");
    await sitAtGetIt(server, [page, jonas], {
      variant,
      steal: true,
      wins: variant === "basic" ? 1 : 2,
      cards: [7, 8, 1, 2, 3, 5, 10],
      targets: [99, 56],
    });
    const thief = getItScreen(page);
    await page.getByRole("button", { name: /^Steal from Jonas/ }).click();
    await thief.build(SEVEN_EIGHTS);
    // The window is four seconds, which a busy machine could spend on the way to the test and back.
    const stolen = thief.call.evaluate(
      (button: HTMLElement) =>
        new Promise<void>((pressed) => {
          const watch = new MutationObserver(() => {
            if (button.ariaDisabled === "true") return;
            watch.disconnect();
            button.click();
            pressed();
          });
          watch.observe(button, { attributeFilter: ["aria-disabled"] });
        }),
    );
    for (const each of [page, jonas]) await each.getByRole("button", { name: /^Another card/ }).click();
    await stolen;
    await expect(jonas.getByText("Amara stole it from you!").first()).toBeAttached();
    if (variant === "continuous") {
      await expect(page.getByRole("button", { name: "Keep 99" })).toBeFocused();
      await page.keyboard.press("Tab");
      await expect(page.getByRole("button", { name: "Give 99 to Jonas" })).toBeFocused();
      await page.keyboard.press("Enter");
      await expect(jonas.getByRole("img", { name: "Target 99" })).toBeVisible();
      await Promise.all([playGetIt(page, { typed: true }), playGetIt(jonas, { targets: 0 })]);
    }
    await expectResult(page, "Amara", variant === "basic" ? "1 target" : "2 targets");
  });
}

test("G11: six players and eight cards fit every size, with nothing too small to tap", async ({ page, server }) => {
  const cards = [7, 8, 100, 25, 3, 10, 20, 9];
  await sitAtGetIt(server, [page], { level: "gold", steal: true, hints: true, bots: Array(5).fill("easy"), cards });
  await expect(page.getByRole("button", { name: /^Steal from/ })).toHaveCount(5);
  const misfits = () =>
    page.getByRole("button").evaluateAll((buttons: HTMLElement[]) =>
      buttons.flatMap((button) => {
        const { top, left, bottom, right, width, height } = button.getBoundingClientRect();
        const inside = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
        return inside && Math.round(Math.min(width, height)) >= 44 ? [] : [button.ariaLabel ?? button.textContent];
      }),
    );
  for (const size of [
    PHONE,
    { width: 768, height: 1024 },
    { width: 1024, height: 768 },
    { width: 1366, height: 650 },
  ]) {
    await page.setViewportSize(size);
    await expect.poll(misfits).toEqual([]);
  }
});

test("G19, G20: Gold Solitaire is played by keyboard alone to its result, with one target put by", async ({
  page,
  server,
}) => {
  await sitAtGetIt(server, [page], { variant: "solitaire", run: 2, level: "gold" });
  const screen = getItScreen(page);
  const { target } = await screen.look();
  const keys = await keyboardOnly(page);
  await expectAccessible(page);
  await keys.press("n");
  await expect(page.getByRole("img", { name: `Target ${target}`, exact: true })).toBeHidden();
  expect((await playGetItByKeys(page, keys))[1]).toBe(target);
  await expectResult(page, "Amara", "2 targets");
  await keys.expectFocusKept();
});

test("Solitaire is finished by ear, with one target put by", async ({ page, server }) => {
  const reader = await screenReader(page);
  await sitAtGetIt(server, [page], { variant: "solitaire", run: 2 });
  const putBy = Number(/\d+/.exec(await reader.hear(/^Make \d+\. The cards? (is|are) /)));
  await reader.press("Later");
  const player = getItByEar(reader);
  await player.winNext();
  await reader.expectNoSigns();
  expect(await player.winNext()).toBe(putBy);
  await reader.hear("Every target made!");
  await reader.find("heading", "You did it!", ({ focused }) => focused);
});

test("G28: Practice teaches after a slip, shows a way after a skip, and is played to its result", async ({
  page,
  server,
}) => {
  await page.setViewportSize(PHONE);
  await sitAtGetIt(server, [page], { variant: "practice", run: 2, cards: [7, 8, 2], targets: [58] });
  const screen = getItScreen(page);
  await screen.build(SEVEN_EIGHTS);
  const keys = await page.getByRole("group", { name: "Keypad" }).boundingBox();
  await screen.answer("54");
  await expect(coach(page)).toContainText("Not quite: 7 × 8 is more than 54.");
  await expect(page.getByRole("region", { name: "Help" })).toContainText("5 rows of 8 make 40");
  expect(await page.getByRole("group", { name: "Keypad" }).boundingBox()).toEqual(keys);
  await expectAccessible(page);

  await screen.press(screen.button("Skip"));
  await expect(page.getByRole("region", { name: "One way" })).toContainText("= 58");
  await expectAccessible(page);
  const keyboard = await keyboardOnly(page);
  await playGetItByKeys(page, keyboard);
  await expectResult(page, "Amara", "2 targets");
  await expectAccessible(page);
  await keyboard.expectFocusKept();
});

test("G29: a challenge lists a pupil's ways, by keyboard alone, and counts a repeat once", async ({ page, server }) => {
  const reader = await screenReader(page);
  await sitAtGetIt(server, [page], { variant: "challenge", deal: "2 3 4 6", target: 12 });
  const keys = await keyboardOnly(page);
  const ways = page.getByRole("list", { name: "Your ways" }).getByRole("listitem");
  await keys.type("3*4g");
  await expect(coach(page)).toHaveText("Can you make 12 another way?");
  await keys.type("4*3g");
  await expect(coach(page)).toContainText("That is your way 1 once more");
  await keys.type("2*6g");
  await expect(ways).toHaveText([/3 × 4/, /2 × 6/]);
  await expectAccessible(page);
  await reader.hear("You got it! 3 times 4 equals 12.");
  await reader.hear(/^Right again! That is your way 1 once more/);
  await reader.hear("Another way! 2 times 6 equals 12.");
  await reader.expectNoSigns();

  // WCAG 2.1.4: with its keys switched off, the game is still played by Tab and Space.
  await keys.activate(page.getByRole("button", { name: "How to play" }));
  await keys.activate(page.getByRole("checkbox", { name: /^Use letter, number and sign keys/ }), "Space");
  await expectAccessible(page);
  await keys.press("Escape", "2", "t");
  await expect(page.getByRole("button", { name: "Type" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Card 2" })).toHaveAttribute("aria-pressed", "false");
  await keys.activate(page.getByRole("button", { name: "Card 2" }), "Space");
  await expect(page.getByRole("button", { name: "Card 2" })).toHaveAttribute("aria-pressed", "true");
  await keys.expectFocusKept();
});

test("G7, G8: three teams play on one screen to the result, by keyboard alone", async ({ page, server }) => {
  const reader = await screenReader(page);
  await sitAtGetIt(server, [page], { teams: 3, wins: 1, cards: [7, 8], targets: [11, 56, 99] });
  const keys = await keyboardOnly(page);
  await reader.hear("The cards are 7, 8.");
  await reader.hear("Team 2 needs 56.");
  await keys.press("n");
  await expect(page.getByRole("img", { name: /^Card / })).toHaveCount(3);
  await reader.hear(/^New card: \d+\.$/);
  await expectAccessible(page);
  await keys.activate(page.getByRole("button", { name: /^Answer for Team 1/ }));
  await keys.activate(page.getByRole("button", { name: "All teams" }));
  await expect(page.getByRole("button", { name: /^Answer for Team 1/ })).toBeFocused();
  await keys.press("2");
  await expectAccessible(page);
  await keys.type("7*8g");
  await reader.hear("Team 2 got it! 7 times 8 equals 56.");
  await expectResult(page, "Team 2", "1 target");
  await keys.expectFocusKept();
});

test("Practice is finished by ear, and its cards keep their places from deal to deal", async ({ page, server }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const reader = await screenReader(page);
  await sitAtGetIt(server, [page], { variant: "practice", run: 2, cards: [7, 8], targets: [56] });
  const places = () =>
    page.locator("[aria-label=Cards] > *").evaluateAll((all) => all.map((place) => place.getBoundingClientRect().x));
  const before = await places();
  const player = getItByEar(reader);
  await player.pick("7", "*", "8");
  await player.answer("54");
  await reader.hear("Not quite: 7 times 8 is more than 54.");
  await reader.hear(/^5 rows of 8 make 40/);
  await reader.expectNoSigns();
  await reader.press("Skip");
  await reader.hear(/^Here is one way to make it\. [78] times [78] equals 56\.$/);
  await reader.expectNoSigns();
  for (let target = 0; target < 2; target += 1) {
    await reader.press("Next");
    await player.winNext();
    if (target === 0) expect(await places()).toEqual(before);
  }
  await reader.hear("Every target made!");
  await reader.find("heading", "You did it!", ({ focused }) => focused);
});

test("G8, G13: every phase of a call and a steal passes axe, and is heard by the other side", async ({
  page,
  server,
  newPerson,
}) => {
  // Half of a laptop's width and height is the page at 200% zoom.
  const jonas = await newPerson("Jonas", { viewport: { width: 683, height: 384 } });
  const reader = await screenReader(jonas);
  const scene = { steal: true, pace: "untimed", wins: 2, cards: [7, 8], targets: [99, 56] } satisfies GetItScene;
  await sitAtGetIt(server, [page, jonas], scene);
  const keys = await keyboardOnly(page);
  const both = () => Promise.all([expectAccessible(page), expectAccessible(jonas)]);
  await keys.press("g");
  await reader.hear("Amara called GOT IT!");
  await both();
  await keys.press("p");
  await reader.hear("Play on.");
  await keys.press("n");
  await reader.hear("Amara wants a card.");
  await reader.press(/^Another card/);
  await reader.hear("The next card is face down. Any steals?");
  await page.getByText("Any steals?").first().waitFor();
  await Promise.all([keys.press("s"), expectAccessible(jonas)]);
  await reader.hear("Amara called STEAL! on you");
  expect((await reader.tree()).map(({ name }) => name).filter((name) => /^Card \d|next card/.test(name))).toEqual([
    ...["Card 7", "Card 8", "The next card, face down"],
  ]);
  await both();
  await keys.type("7*8g");
  await reader.hear("Amara stole it from you! 7 times 8 equals 56.");
  await reader.hear("Amara is choosing a target");
  await both();
  await keys.activate(page.getByRole("button", { name: "Keep 99" }));
  await reader.hear(/^Make \d+\./);
  await keys.expectFocusKept();
  expect(await jonas.locator("main > *").evaluate((room) => room.scrollWidth - room.clientWidth)).toBe(0);
});
