import type { Browser, Page } from "playwright";
import type { AnySettings } from "@/lib/games/contract";
import type { GameId } from "@/lib/games/list";
import type { Level } from "@/lib/learning/levels";
import type { PupilActor, TeacherActor } from "@/lib/server/auth/actor";
import { setHomework } from "@/lib/server/homework/set";
import { changeMatches } from "@/lib/server/matches/change";
import { startSession } from "@/lib/server/sessions/start";
import { backstage, signInAs } from "@/tests/support/backstage";
import { homeworkDetails } from "@/tests/support/homework";
import { openMatch } from "@/tests/support/matches";
import { makeClass, makeTeacher } from "@/tests/support/people";
import type { TestServer } from "@/tests/support/server";

export const ROUTES = ["free play", "lesson", "homework"] as const;
export type Route = (typeof ROUTES)[number];

export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, deviceScaleFactor: 2 };

export interface Scene {
  name: string;
  game: GameId;
  level: Level;
  /** In free play one pupil holds every seat, so that all that happens on the screen follows from a tap. */
  seats: number;
  settings: AnySettings;
  /** The buttons to tap, by name, round and round. */
  taps: RegExp[];
}

const ANY = [/./];
const CARD = /^(Card|Result) /;
const DIGIT = /^[1-9]$/;
const UNDO = /^Undo$/;

export const SCENES: Scene[] = [
  {
    ...{ name: "Get It!", game: "get-it", level: "gold", seats: 1, settings: { variant: "solitaire" } },
    taps: [CARD, /^(Plus|Times)$/, CARD, DIGIT, /^Check$/, UNDO, UNDO, UNDO, /^Later$/],
  },
  { name: "First Get It!", game: "get-it-early", level: "early", seats: 1, settings: {}, taps: ANY },
  {
    ...{ name: "Same Number Hunt", game: "same-number-hunt", level: "white", seats: 1 },
    ...{ settings: { mode: "practice", lookSeconds: 3 }, taps: ANY },
  },
  { name: "Number Hunt", game: "number-hunt", level: "white", seats: 2, settings: {}, taps: [/^Cap /] },
  {
    ...{ name: "Warm-up", game: "warm-up", level: "white", seats: 1, settings: {} },
    taps: [DIGIT, DIGIT, /^Delete$/, DIGIT, /^Check$/],
  },
];

async function pathTo(scene: Scene, route: Route, teacher: TeacherActor, pupil: PupilActor): Promise<string> {
  const { level, seats, settings } = scene;
  if (route === "free play") {
    return `/play/${await openMatch(scene.game, Array<PupilActor>(seats).fill(pupil), { level, settings })}`;
  }
  // A teacher chooses Get It!, and early learners are dealt their own form of it.
  const game = scene.game === "get-it-early" ? "get-it" : scene.game;
  if (route === "lesson") {
    await startSession(teacher, pupil.classId, { game, level: null, options: {} });
    return "/lesson";
  }
  const [id] = await setHomework(teacher, homeworkDetails(pupil.classId, { game, goalKind: "games" }));
  return `/homework/${id}`;
}

export interface Sitting {
  page: Page;
  /** Goes to the game, and waits until its table shows. */
  open(): Promise<void>;
  /** Ends the match, and waits until its result shows. */
  finish(): Promise<void>;
}

/** A new pupil, on a tablet with an empty cache. */
export async function sit(browser: Browser, server: TestServer, scene: Scene, route: Route): Promise<Sitting> {
  const { pupil, path } = await backstage(server, async () => {
    const teacher = await makeTeacher();
    const [pupil] = (await makeClass(teacher, { names: ["Amara"], level: scene.level })).pupils;
    if (!pupil) throw new Error("The class has no pupil.");
    return { pupil, path: await pathTo(scene, route, teacher, pupil) };
  });
  const page = await browser.newPage(TABLET);
  page.setDefaultTimeout(60_000);
  await signInAs(page, server, pupil);
  return {
    page,
    async open() {
      await page.goto(server.origin + path);
      await page.getByRole("main").getByRole("button").first().waitFor();
    },
    async finish() {
      await backstage(server, () =>
        changeMatches(async (batch) => {
          const where = { classId: pupil.classId, finishedAt: null };
          const rows = await batch.tx.match.findMany({ where, select: { id: true } });
          for (const match of await batch.load(rows.map(({ id }) => id))) batch.sendSafely(match, { type: "finish" });
        }),
      );
      // The server was not told, so the page is made to reconnect, and ask for the match again.
      await page.evaluate(() => window.dispatchEvent(new Event("offline")));
      await page.getByRole("region", { name: "Result" }).waitFor();
    },
  };
}
