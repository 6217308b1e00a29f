import type { Page } from "playwright/test";
import { db } from "@/lib/server/db/client";
import { backstage } from "@/tests/support/backstage";
import { CAN_RUN_DISTRICT, withDistrict } from "@/tests/support/district";
import { expect, test as base } from "@/tests/support/fixtures";
import { sitAtGetIt } from "@/tests/support/get-it-match";
import { getItScreen, playGetIt } from "@/tests/support/players/get-it";
import { resultOn } from "@/tests/support/yard-steps";

const test = base.extend<{ district: Parameters<Parameters<typeof withDistrict>[0]>[0] }>({
  district: ({}, provide) => withDistrict(provide),
  server: ({ district }, provide) => provide(district.front),
});

test.skip(!CAN_RUN_DISTRICT && !process.env.NUMBERYARD_NEEDS_POSTGRES, "PostgreSQL or nginx is not installed");

const serverOf = (page: Page) => page.evaluate(async () => (await fetch("/api/health")).headers.get("x-server"));

test("a table split across two servers plays to its end, though PostgreSQL restarts and one server is killed", async ({
  page: amara,
  newPerson,
  district: { front, servers, postgres },
  allowConsoleError,
}) => {
  const links = await Promise.all(servers.map((server) => server.printed(/\/setup\?token=\w+/)));
  expect(links[1]![0]).toBe(links[0]![0]);

  // Her school's network lets no WebSocket through, so each of her requests must reach the same server.
  await amara.addInitScript(() => Reflect.deleteProperty(window, "WebSocket"));
  const jonas = await newPerson("Jonas");
  await sitAtGetIt(front, [amara, jonas], {
    variant: "basic",
    wins: 2,
    pace: "untimed",
    cards: [7, 8],
    targets: [56, 11],
  });
  const hers = await serverOf(amara);
  for (let shake = 0; (await serverOf(jonas)) === hers; shake++) {
    await jonas.context().addCookies([{ name: "shake", value: String(shake), url: front.origin }]);
  }
  front.wasInterrupted = true;
  allowConsoleError(/status of 502/);
  await jonas.reload();
  const serversAtTable = async () => {
    const seats = await backstage(front, () => db().seat.findMany({ where: { serverId: { not: null } } }));
    return [seats.length, new Set(seats.map(({ serverId }) => serverId)).size];
  };
  await expect.poll(serversAtTable).toEqual([2, 2]);

  const screen = getItScreen(amara);
  const notice = amara.getByText(/^Reconnecting/);
  await screen.build({ left: 7, operator: "*", right: 8 });
  await postgres.restart("SIGQUIT", async () => {
    await screen.call.click();
    await expect(notice).toBeVisible();
    expect((await fetch(`${front.loopbackOrigin}/api/health`)).status).toBe(503);
  });
  await expect(notice).toBeHidden();
  const made = () => backstage(front, () => db().attempt.count({ where: { kind: "target", outcome: "made" } }));
  // The notice goes when the server can save again. Her call is stored at its next try, up to a second later.
  await expect.poll(made).toBe(1);

  await servers.find(({ port }) => hers === `127.0.0.1:${port}`)!.kill();
  await Promise.all([playGetIt(amara, { typed: true }), playGetIt(jonas, { targets: 0 })]);
  await expect(resultOn(amara).getByRole("heading")).toHaveText("You win!");
  await expect(resultOn(jonas).getByRole("heading")).toHaveText("Good game!");
  expect(await made()).toBe(2);
});
