import { setTimeout as rest } from "node:timers/promises";
import type { Page } from "playwright/test";
import { db } from "@/lib/server/db/client";
import { keepApart } from "@/lib/server/sessions/apart";
import { liveSessionIn } from "@/lib/server/sessions/past";
import { backstage, signInAs } from "@/tests/support/backstage";
import { expect, test } from "@/tests/support/fixtures";
import { chooseOptions, endLesson } from "@/tests/support/lesson-steps";
import { cookieFor, makeClass, makeTeacher } from "@/tests/support/people";
import { SocketClient } from "@/tests/support/socket-client";
import { BrowserPupil } from "@/tests/support/whole-class/browser-pupil";
import { getItMind, huntMind } from "@/tests/support/whole-class/minds";
import { SocketPupil, type Mind } from "@/tests/support/whole-class/socket-pupil";
import { expectSummaryToEqual } from "@/tests/support/whole-class/tally";

const IN_BROWSERS = ["Amara", "Ben", "Chen", "Dina"];
const ON_SOCKETS =
  `Eli Femi Gita Hugo Ines Jonas Kwame Leila Mei Noor Oscar Priya Quinn Rosa Sami Tariq Uma Viktor Wanda
  Xavier Yara Yusuf Zane Zara Zoe Zuri`.split(/\s+/);
const GOLD = ON_SOCKETS.slice(-9);
const OFFLINE_MS = 30_000;
const TABLET = { viewport: { width: 1024, height: 768 }, reducedMotion: "reduce" } as const;

const clients: SocketClient[] = [];
let playing = new AbortController();
test.afterEach(() => {
  playing.abort();
  clients.splice(0).forEach((client) => client.close());
});

/** The four in browsers sit apart, and have no clock, so that a slow computer costs them no turn. */
async function makeClassOfThirty() {
  const teacher = await makeTeacher();
  const { id: classId, pupils } = await makeClass(teacher, { names: [...IN_BROWSERS, ...ON_SOCKETS] });
  await db().pupil.updateMany({ where: { name: { in: GOLD } }, data: { level: "gold" } });
  await db().pupil.updateMany({ where: { name: { in: IN_BROWSERS } }, data: { pace: "untimed" } });
  const four = pupils.slice(0, IN_BROWSERS.length);
  for (const [at, first] of four.entries()) {
    for (const second of four.slice(at + 1)) await keepApart(teacher, classId, { first: first.id, second: second.id });
  }
  return { teacher, classId, pupils, cookies: await Promise.all([teacher, ...pupils].map(cookieFor)) };
}

/** Refuses every WebSocket, as a school's proxy may, and counts the flips that go by HTTP instead. */
async function blockWebSockets(page: Page) {
  const traffic = { refused: 0, flipsByHttp: new Set<string>() };
  await page.routeWebSocket(/./, (socket) => {
    traffic.refused++;
    return socket.close();
  });
  page.on("request", (request) => {
    const sent = request.url().includes("transport=polling") ? (request.postData() ?? "") : "";
    const id = /"moveId":"([^"]+)"/.exec(sent)?.[1];
    if (id && sent.includes('"type":"flip"')) traffic.flipsByHttp.add(id);
  });
  return traffic;
}

test("thirty pupils play through every mishap of a lesson, and its summary equals what they did", async ({
  page: desk,
  server,
  newPerson,
  allowConsoleError,
}) => {
  test.setTimeout(420_000);
  allowConsoleError(/ERR_INTERNET_DISCONNECTED/);
  const { teacher, classId, pupils, cookies } = await backstage(server, makeClassOfThirty);
  clients.push(...cookies.map((cookie) => new SocketClient(server.loopbackOrigin, cookie, { autoConnect: false })));
  const sockets = ON_SOCKETS.map((name, at) => new SocketPupil(name, clients[1 + IN_BROWSERS.length + at]!));
  const browsers: BrowserPupil[] = [];
  for (const [at, name] of IN_BROWSERS.entries()) {
    browsers.push(new BrowserPupil(name, await newPerson(name, TABLET)));
    await signInAs(browsers[at]!.page, server, pupils[at]!);
  }
  const [amara, ben, chen, dina] = browsers as [BrowserPupil, BrowserPupil, BrowserPupil, BrowserPupil];
  const tallies = [...browsers, ...sockets].map(({ tally }) => tally);
  const chensTraffic = await blockWebSockets(chen.page);
  await signInAs(desk, server, teacher);
  const wall = await desk.context().newPage();

  const press = (name: string) => desk.getByRole("button", { name, exact: true }).click();
  const chip = (name: string) => desk.getByRole("region", { name: /^Table/ }).getByRole("button", { name });
  const eyesUp = (page: Page) => page.getByRole("heading", { name: "Eyes up" });
  const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 60_000 });
  const play = (mind: () => Mind, paceMs: number) => {
    playing = new AbortController();
    return Promise.all(sockets.map((pupil) => pupil.play(mind(), paceMs, playing.signal)));
  };
  async function everySocketAnswersAgain() {
    const before = sockets.map(({ tally }) => tally.steps.length);
    await eventually(() => sockets.filter(({ tally }, at) => tally.steps.length === before[at]).length).toBe(0);
  }

  const sessionId = await test.step("the teacher starts, and twenty-nine are seated", async () => {
    const onTime = [amara, ben, chen].map(({ page }) => page.goto("/home"));
    await Promise.all([desk.goto(`/desk/classes/${classId}/lesson`), ...onTime]);
    await chooseOptions(desk, { "Thinking time": "No limit", "Pupils at a table": "4" });
    await press("Lobby first");
    await expect(desk.getByRole("button", { name: "Begin" })).toBeVisible();
    const id = (await backstage(server, () => liveSessionIn(teacher, classId)))!;
    for (const { client } of sockets) client.socket.connect();
    await Promise.all([wall.goto(`/projector/${id}`), ...sockets.map((pupil) => pupil.join(id))]);
    await expect(wall.getByRole("list", { name: "Here" }).getByRole("listitem")).toHaveCount(29);
    await press("Begin");
    await expect(desk.getByRole("button", { name: /playing$/ })).toHaveCount(29);
    await eventually(() => sockets.every(({ snapshot }) => snapshot?.play)).toBe(true);
    return id;
  });

  const gettingIt = play(() => getItMind(IN_BROWSERS), 1200);
  const offline = await test.step("Ben’s tablet goes offline, and he answers a sum on it", async () => {
    await ben.screen.button("Undo").waitFor();
    await ben.page.context().setOffline(true);
    return { over: rest(OFFLINE_MS), result: await ben.sendSum() };
  });

  await test.step("Amara refreshes, Chen plays by polling, and Dina comes late", async () => {
    const matches = sockets.map(({ snapshot }) => snapshot!.id);
    async function refresh() {
      await amara.makeTarget();
      const result = amara.screen.button(`Result ${await amara.sendSum()}`);
      await expect(result).toBeVisible();
      const { cards, target } = await amara.screen.look();
      await amara.page.reload();
      await expect(result).toBeVisible();
      expect(await amara.screen.look()).toMatchObject({ cards, target });
    }
    await Promise.all([refresh(), chen.makeTarget(), dina.page.goto("/lesson").then(() => dina.makeTarget())]);
    expect(sockets.map(({ snapshot }) => snapshot!.id)).toEqual(matches);
    await expect(chip("Ben")).toContainText("away");
    await expect(desk.getByRole("region", { name: "The class" })).toContainText("1 awayBen");
    await expect(desk.getByText("29 of 30 here")).toBeVisible();
    await expect(wall.getByRole("heading", { name: "Who is hiding?" })).toBeVisible();
  });

  await test.step("the server is killed among the moves, and everyone plays on when it is back", async () => {
    await server.kill();
    await expect(desk.getByText("Reconnecting").first()).toBeVisible();
    await server.start();
    await Promise.all([everySocketAnswersAgain(), chen.makeTarget()]);
  });

  await test.step("Ben is back after 30 seconds, with his sum", async () => {
    await offline.over;
    await expect(ben.page.getByText("Reconnecting")).toBeVisible();
    await ben.page.context().setOffline(false);
    await expect(ben.screen.button(`Result ${offline.result}`)).toBeVisible();
    await expect(desk.getByText("30 of 30 here")).toBeVisible();
  });

  await test.step("a pause reaches every screen, and play goes on after it", async () => {
    await press("Pause all");
    for (const page of [wall, ...browsers.map(({ page }) => page)]) await expect(eyesUp(page)).toBeVisible();
    await eventually(() => sockets.every(({ snapshot }) => snapshot?.paused && !snapshot.clock.running)).toBe(true);
    await press("Resume");
    await expect(eyesUp(wall)).toBeHidden();
    await everySocketAnswersAgain();
    playing.abort();
    await gettingIt;
  });

  await test.step("the game changes, and everyone flips caps without joining again", async () => {
    await press("Change game");
    await desk.getByRole("radio", { name: "Number Hunt", exact: true }).check();
    await press("Change now");
    const spectator = clients[0]!;
    spectator.socket.connect();
    const lesson = await spectator.watch("lesson", { sessionId });
    const view = await lesson.until(({ pupils }) => pupils.every(({ match }) => match?.game === "number-hunt"));
    const tables = await Promise.all(
      browsers.map((_, at) => spectator.watch("match", { matchId: view.pupils[at]!.match!.id })),
    );
    const hunting = [play(() => huntMind, 400), ...browsers.map((each, at) => each.hunt(tables[at]!, playing.signal))];
    // A lucky rival can finish before a child's second flip.
    const isOver = (at: number) => (tables[at]?.latest ?? sockets[at - browsers.length]!.snapshot)?.result;
    const hasFlipped = eventually(() => tallies.filter(({ flips }, at) => flips < 2 && !isOver(at))).toEqual([]);
    await Promise.all([hasFlipped.then(() => playing.abort()), ...hunting]);
    expect(chensTraffic.refused).toBeGreaterThan(0);
    expect(chensTraffic.flipsByHttp.size).toBe(chen.tally.flips);
  });

  await test.step("the summary equals the tally", async () => {
    await endLesson(desk);
    for (const { page } of browsers)
      await expect(page.getByRole("heading", { name: "That’s the end of the lesson" })).toBeVisible();
    await expect(desk.getByRole("heading", { name: "Summary: Get It! and Number Hunt" })).toBeVisible();
    await expectSummaryToEqual(desk, tallies);
  });
});
