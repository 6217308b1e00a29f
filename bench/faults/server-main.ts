// `numberyard serve` without its look for changed sources, and with what only a benchmark may do to it.
import { parseArgs } from "node:util";
import { stopOnSignal } from "@/lib/cli/run-server";
import { HOUR_MS } from "@/lib/learning/durations";
import { startServer } from "@/lib/server/http/server";
import { acknowledgeEarly } from "./hasty";
import { shiftedDate } from "./shifted-date";

const text = { type: "string", default: "" } as const;
const { values } = parseArgs({ options: { host: text, port: text, data: text }, allowPositionals: true });

if (process.env.BENCH_HASTY) acknowledgeEarly();
process.once("SIGUSR2", () => (globalThis.Date = shiftedDate(() => -HOUR_MS)));

const { host, port, data: dataDir } = values;
const server = await startServer({ host, port: Number(port), dataDir, databaseUrl: process.env.DATABASE_URL });
stopOnSignal(server);
console.log(`http://${host}:${server.port}`);
