import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { setFlagsFromString } from "node:v8";
import { placeOfSchool } from "@/lib/server/database-url";
import { refuseDemoFolder } from "@/lib/server/demo/folder";
import { classroomOrigins, ownOrigin } from "@/lib/server/http/addresses";
import { startServer, type RunningServer, type ServerOptions } from "@/lib/server/http/server";
import { log } from "@/lib/server/log";
import { packageRoot } from "@/lib/server/package-root";
import { config, onPostgres } from "@/lib/server/runtime";
import { issueSetupPath } from "@/lib/server/school/setup";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const LONGEST_STOP_MS = 10_000;

interface RunOptions extends Omit<ServerOptions, "build"> {
  /** Runs once the port is ours and the pages are built, just before the database is opened. */
  beforeDatabase?: () => void;
}

/** `npm run build`, which does nothing when the build is up to date and explains its own failures. */
async function buildPages(): Promise<void> {
  const task = spawn(process.execPath, [path.join(packageRoot(), "bin", "tasks.mjs"), "build"], { stdio: "inherit" });
  const stop = (): void => void task.kill();
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  const [code] = (await once(task, "exit")) as [number | null];
  for (const signal of STOP_SIGNALS) process.off(signal, stop);
  if (code !== 0 || task.killed) process.exit(code || 1);
}

function readyMessage(): string {
  const [best, ...others] = classroomOrigins(config());
  const noNetwork = config().host === null ? "none, as this computer is not on a network" : "none, because of --host";
  return [
    "",
    "Numberyard is ready. Keep this window open, and press Ctrl+C to stop.",
    "",
    `  On this computer:  ${ownOrigin(config())}`,
    `  In the classroom:  ${best ?? noNetwork}`,
    ...others.map((origin) => `    or else try:     ${origin}`),
    ...(config().publicUrl ? [`  From outside:      ${config().publicUrl}`] : []),
    `  Data folder:       ${config().dataDir}`,
    ...(onPostgres() ? [`  Database:          ${placeOfSchool(config())}`] : []),
    "",
  ].join("\n");
}

function setupMessage(setupPath: string): string {
  const { publicUrl } = config();
  const links = [`  ${ownOrigin(config())}${setupPath}`];
  if (publicUrl) links.push(`  or, from another computer: ${publicUrl}${setupPath}`);
  return `To make the first teacher's account, open this link. It works once:\n\n${links.join("\n")}\n`;
}

export function stopOnSignal(server: RunningServer): void {
  let stopping = false;
  async function stop(): Promise<void> {
    // Under npm, one Ctrl+C arrives twice: from the terminal, and passed on by npm.
    if (stopping) return;
    stopping = true;
    setTimeout(() => process.exit(1), LONGEST_STOP_MS);
    try {
      await server.close();
      console.log("Numberyard has stopped.");
      process.exit(0);
    } catch (error) {
      log.error({ err: error }, "Numberyard did not stop cleanly");
      process.exit(1);
    }
  }
  for (const signal of STOP_SIGNALS) process.on(signal, () => void stop());
}

/** Builds if need be, starts the server and prints its addresses. It then serves until the process is told to stop. */
export async function runServer({ beforeDatabase, ...options }: RunOptions): Promise<void> {
  // On a computer with memory to spare, V8 would let the heap grow to four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=50");
  // Rules and views make many objects that die at once at the very places where they make a few that last.
  setFlagsFromString("--no-allocation-site-pretenuring");
  if (!options.demo) refuseDemoFolder(options.dataDir);
  async function build(): Promise<void> {
    if (!options.dev) await buildPages();
    beforeDatabase?.();
  }
  const server = await startServer({ ...options, build });
  stopOnSignal(server);
  const setupPath = await issueSetupPath();
  console.log(setupPath ? `${readyMessage()}\n${setupMessage(setupPath)}` : readyMessage());
}
