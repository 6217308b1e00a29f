import { SCENES, sit } from "@/bench/pages/scenes";
import { checkMarks, MOST_KB, watchScripts } from "@/bench/pages/scripts";
import { touch } from "@/bench/pages/taps";
import { db } from "@/lib/server/db/client";
import { expectAccessible } from "../support/axe";
import { backstage } from "../support/backstage";
import { expect, test } from "../support/fixtures";

test("a browser that is too old is told the versions needed, and one with no JavaScript is told so", async ({
  page,
  newPerson,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(CSS, "registerProperty"));
  await page.goto("/join", { waitUntil: "commit" });
  await expect(page.getByRole("heading")).toHaveText("This browser is too old for Numberyard");
  await expect(page.getByRole("listitem")).toHaveText([/Chrome 111 or Edge 111/, /Safari 16\.4/, /Firefox 128/]);
  await expectAccessible(page);

  const scriptless = await newPerson("No JavaScript", { javaScriptEnabled: false });
  await scriptless.goto("/join");
  await expect(scriptless.locator("noscript > p")).toBeVisible();
  expect(await scriptless.locator("noscript > p").innerText()).toContain("Numberyard needs JavaScript");
});

test("Get It! in a lesson keeps within its weight, with no recharts, zod or solver", async ({ browser, server }) => {
  checkMarks();
  const sitting = await sit(browser, server, SCENES[0]!, "lesson");
  const weigh = watchScripts(sitting.page);
  await sitting.open();
  await sitting.finish();
  const { kb, unwanted } = await weigh();
  await sitting.page.close();
  expect(unwanted).toEqual([]);
  // The limit is for the default bundler, whose chunks are smaller.
  if (process.env.NUMBERYARD_BUNDLER !== "turbopack") expect(kb).toBeLessThanOrEqual(MOST_KB);
});

test("a card is ringed while a finger is on it, and is picked only if the finger lifts there", async ({
  browser,
  server,
}) => {
  const { page, open } = await sit(browser, server, SCENES[0]!, "free play");
  await open();
  const card = page.getByRole("button", { name: /^Card / }).first();
  const box = (await card.boundingBox())!;
  const device = await page.context().newCDPSession(page);
  const finger = (type: "touchStart" | "touchMove" | "touchEnd", lower = 0) =>
    device.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: type === "touchEnd" ? [] : [{ x: box.x + box.width / 2, y: box.y + box.height / 2 + lower }],
    });
  const picture = () => page.screenshot({ clip: { ...box, x: box.x - 4, width: 4 }, animations: "disabled" });

  const untouched = await picture();
  await finger("touchStart");
  await expect(card).toHaveCSS("outline-style", "solid");
  expect((await picture()).equals(untouched)).toBe(false);
  await finger("touchMove", 200);
  await finger("touchEnd");
  await expect(card).toHaveCSS("outline-style", "none");
  await expect(card).toHaveAttribute("aria-pressed", "false");

  await card.tap();
  await expect(card).toHaveAttribute("aria-pressed", "true");
  await expect(card).toHaveCSS("outline-style", "none");
  await page.close();
});

test("a third tile and Check, heard together by a busy tablet, make the call", async ({ browser, server }) => {
  const { page, open } = await sit(
    browser,
    server,
    SCENES.find(({ game }) => game === "same-number-hunt")!,
    "free play",
  );
  await open();
  const tile = (letter: string) => page.getByRole("button", { name: `Tile ${letter}`, exact: true, disabled: false });
  await tile("A").tap();
  await tile("B").tap();
  await expect(tile("B")).toHaveAttribute("aria-pressed", "true");
  const boxes = [await tile("C").boundingBox(), await page.getByRole("button", { name: "Check" }).boundingBox()];
  const device = await page.context().newCDPSession(page);
  // No frame's callback is run, as on a tablet too busy to draw.
  await page.evaluate(() => (window.requestAnimationFrame = () => 0));
  const middles = boxes.map((box) => ({ x: box!.x + box!.width / 2, y: box!.y + box!.height / 2 }));
  await Promise.all(middles.map((middle) => touch(device, middle, 0)));
  await expect.poll(() => backstage(server, () => db().attempt.count())).toBe(1);
  await page.close();
});
