import { chromium, type Browser, type Page } from "playwright";
import { ensureBuilt } from "@/bin/bootstrap/build.mjs";
import { findChromium } from "@/tests/support/chromium";
import { SCHOOL_HOST, TestServer } from "@/tests/support/server";
import type { BenchFlags } from "../main";
import { hardware, percentile, printTable } from "../measure";
import { openBareButton, weighEmptyPage } from "./empty";
import { ROUTES, SCENES, sit, type Route, type Scene } from "./scenes";
import { checkMarks, MOST_KB, watchScripts, type Weight } from "./scripts";
import type { TapTimes } from "./stopwatch";
import { SLOWDOWN, timeTaps } from "./taps";

const MOST_MS = 100;
const TAPS = 40;
const FEWEST_TAPS = 10;
/** How long a finger stays down in the second round of taps. In the first it lifts as it lands. */
const REST_MS = 100;

/** What is fetched from the opening of the page to the result, and then what the rules add if they are asked for. */
async function weighGame(
  browser: Browser,
  server: TestServer,
  scene: Scene,
  route: Route,
): Promise<Weight & { withRulesKb: number }> {
  const sitting = await sit(browser, server, scene, route);
  const { page } = sitting;
  const weigh = watchScripts(page);
  await sitting.open();
  await sitting.finish();
  // What the result card fetches in its turn.
  await page.waitForTimeout(500);
  const { kb } = await weigh();
  await page.getByRole("button", { name: "How to play" }).click();
  await page.getByRole("dialog").getByRole("heading").nth(1).waitFor();
  const withRules = await weigh();
  await page.close();
  return { kb, withRulesKb: withRules.kb, unwanted: withRules.unwanted };
}

async function weighGames(browser: Browser, server: TestServer): Promise<Weight[]> {
  const weights: Weight[] = [];
  const rows = [["kB up to the result / with the rules opened", ...ROUTES]];
  for (const scene of SCENES) {
    const row = [];
    for (const route of ROUTES) row.push(await weighGame(browser, server, scene, route));
    weights.push(...row);
    rows.push([scene.name, ...row.map(({ kb, withRulesKb }) => `${kb.toFixed(1)} / ${withRulesKb.toFixed(1)}`)]);
  }
  printTable(rows);
  return weights;
}

interface TapRow {
  name: string;
  shown: number[];
  answered: number[];
  answeredAfterRest: number[];
}

async function tapRow(name: string, open: () => Promise<Page>, buttons: RegExp[]): Promise<TapRow> {
  async function tapAfresh(restMs: number): Promise<TapTimes[]> {
    const page = await open();
    const times = await timeTaps(page, buttons, TAPS, restMs);
    await page.close();
    if (times.length < FEWEST_TAPS) throw new Error(`Only ${times.length} taps showed in ${name}.`);
    return times;
  }
  const [instant, rested] = [await tapAfresh(0), await tapAfresh(REST_MS)];
  return {
    name,
    shown: instant.map((tap) => tap.shown),
    answered: instant.map((tap) => tap.answered),
    answeredAfterRest: rested.map((tap) => tap.answered),
  };
}

function msAt(times: number[], percent: number): number {
  return Math.round(percentile(times, percent));
}

/** The 95th percentile of the time that a touch of no length takes to show, in the slowest game. */
async function timeGames(browser: Browser, server: TestServer): Promise<number> {
  const floor = await tapRow("A bare button", () => openBareButton(browser), [/./]);
  const rows: TapRow[] = [];
  for (const scene of SCENES) {
    const open = async (): Promise<Page> => {
      const sitting = await sit(browser, server, scene, "free play");
      await sitting.open();
      return sitting.page;
    };
    rows.push(await tapRow(scene.name, open, scene.taps));
  }
  const spread = (times: number[]): string => `${msAt(times, 50)} / ${msAt(times, 95)}`;
  printTable([
    [`Median / p95 ms, CPU slowed ${SLOWDOWN}×`, "taps", "shown", "game changed", `after a ${REST_MS} ms touch`],
    ...[floor, ...rows].map(({ name, shown, answered, answeredAfterRest }) => [
      name,
      shown.length,
      ...[shown, answered, answeredAfterRest].map(spread),
    ]),
  ]);
  return Math.max(...rows.map(({ shown }) => msAt(shown, 95)));
}

export async function run({ json }: BenchFlags): Promise<void> {
  // The limit is for the build that schools run.
  process.env.NUMBERYARD_BUNDLER = "webpack";
  await ensureBuilt();
  checkMarks();
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [`--host-resolver-rules=MAP ${SCHOOL_HOST} 127.0.0.1, MAP * ~NOTFOUND`, "--no-proxy-server"],
  });
  const server = new TestServer();
  try {
    const emptyKb = await weighEmptyPage(browser);
    await server.start();
    console.log(`${hardware()}, Chromium ${browser.version()}\n`);
    const weights = await weighGames(browser, server);
    const tapP95Ms = await timeGames(browser, server);
    const gameKb = Math.max(...weights.map(({ kb }) => kb));
    const unwanted = [...new Set(weights.flatMap((weight) => weight.unwanted))];
    console.log(`The heaviest game page: ${gameKb} kB (limit ${MOST_KB}). An empty Next page: ${emptyKb} kB.`);
    console.log(`Of recharts, zod and the solver, game pages hold: ${unwanted.join(", ") || "none"}.`);
    console.log(`The slowest game's p95: ${tapP95Ms} ms (limit ${MOST_MS}).`);
    if (json) console.log(JSON.stringify({ gameKb, emptyKb, tapP95Ms }));
    if (gameKb > MOST_KB || tapP95Ms > MOST_MS || unwanted.length > 0) process.exitCode = 1;
  } finally {
    await browser.close();
    await server.dispose();
  }
}
