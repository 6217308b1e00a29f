import { fork } from "node:child_process";
import { once } from "node:events";
import type { Actor } from "@/lib/server/auth/actor";
import { newGuest } from "@/lib/server/auth/pass";
import { openMatch } from "@/tests/support/matches";
import { cookieFor } from "@/tests/support/people";
import { measure, type Measured } from "../class/measure";
import type { BenchFlags } from "../main";
import { hardware, printTable, threeFigures } from "../measure";
import { Crowd } from "../school/crowd";
import { School, type SchoolClass } from "../school/school";
import { ServerProcess } from "../school/server";
import { FLOODS, type FloodName, type Player, type Target } from "./floods";

const GUESTS = 300;
/** The server dies past this, and the run with it. */
const HEAP_MB = 400;
const BOUND_MS = 100;

async function playerFor(actor: Actor): Promise<Player> {
  const matchId = await openMatch("get-it", [actor], { settings: { variant: "practice" } });
  return { cookie: await cookieFor(actor), matchId };
}

/** Each has a match of their own, so that their messages cost what real ones do. */
async function floodersFrom({ id: classId, code, pupils }: SchoolClass): Promise<Omit<Target, "port">> {
  const guests: Player[] = [];
  while (guests.length < GUESTS) guests.push(await playerFor(newGuest()));
  return { code, guests, pupil: await playerFor({ kind: "pupil", id: pupils[0]?.id ?? "", name: "", classId }) };
}

async function during(name: FloodName, target: Target, work: () => Promise<Measured>): Promise<[Measured, number]> {
  const flooder = fork(new URL("flooder.ts", import.meta.url));
  try {
    await once(flooder, "message");
    flooder.send({ name, target });
    const measured = await work();
    flooder.send("count");
    return [measured, Number((await once(flooder, "message"))[0])];
  } finally {
    flooder.kill();
  }
}

export async function run({ pupils = 150, seconds = 12, json }: BenchFlags): Promise<void> {
  // One class more, for the pupil who floods.
  const school = await School.of(Math.ceil(pupils / 30) * 30 + 2);
  const server = new ServerProcess(school.dataDir, { execArgv: [`--max-old-space-size=${HEAP_MB}`], quiet: true });
  let crowd: Crowd | undefined;
  try {
    const [lessons, last] = [school.classes.slice(0, -1), school.classes.at(-1)];
    if (!last) throw new Error("The school has no class.");
    const flooders = await school.inside(() => floodersFrom(last));
    const { origin, port } = await server.start();
    const { pupils: players, ledger } = (crowd = new Crowd([origin]));
    await crowd.seat(lessons);
    console.log(`${players.length} pupils play through each flood for ${seconds} s. ${hardware()}.\n`);

    const play = (warmUpSeconds: number): Promise<Measured> => measure([server], players, { seconds, warmUpSeconds });
    const quiet = await play(10);
    const rows: [string, Measured, number][] = [["none", quiet, 0]];
    for (const name of Object.keys(FLOODS) as FloodName[]) {
      rows.push([name, ...(await during(name, { ...flooders, port }, () => play(0)))]);
    }
    await server.stop("SIGKILL");
    crowd.close();
    const { lost, doubled } = await school.inside(() => ledger.audit());

    const peakMb = ({ readings }: Measured): number => Math.round(Math.max(...readings.map(({ rssMb }) => rssMb)));
    printTable([
      ["flood", "answers to it", "pupils' moves", "their median ms", "their p95 ms", "resident MB"],
      ...rows.map(([name, each, count]) => {
        return [name, count, each.moves.length, threeFigures(each.medianMs), threeFigures(each.p95Ms), peakMb(each)];
      }),
    ]);
    const worstP95Ms = threeFigures(Math.max(...rows.map(([, { p95Ms }]) => p95Ms)));
    console.log(`The worst p95 is ${worstP95Ms > BOUND_MS ? "over" : "within"} ${BOUND_MS} ms.`);
    if (lost + doubled > 0) process.exitCode = 1;
    const rssMb = Math.max(...rows.map(([, each]) => peakMb(each)));
    if (json) console.log(JSON.stringify({ quietP95Ms: threeFigures(quiet.p95Ms), worstP95Ms, rssMb, lost, doubled }));
  } finally {
    crowd?.close();
    await server.stop();
    school.remove();
  }
}
