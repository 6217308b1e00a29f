// The process behind `OtherServer`: live play with no pages, and whichever of the server's functions a test calls.
import { takeTry } from "@/lib/server/auth/slowing";
import { closeDatabase, openDatabase } from "@/lib/server/db/open";
import { serverId } from "@/lib/server/matches/lease";
import { claimRun } from "@/lib/server/one-server";
import { sendDueMail } from "@/lib/server/parents/weekly";
import { clearRuntime, setConfig, type Config } from "@/lib/server/runtime";
import { issueSetupPath } from "@/lib/server/school/setup";
import { record } from "./history";
import { serveLive } from "./serve-live";

let stop = async () => {};

async function start(settings: Config) {
  setConfig(settings);
  await openDatabase(settings.dataDir);
  const live = await serveLive();
  stop = async () => {
    await live.stop();
    await closeDatabase();
    clearRuntime();
  };
  return { origin: live.origin, id: serverId() };
}

const CALLS = { start, stop: () => stop(), takeTry, claimRun, sendDueMail, issueSetupPath, record };
export type Calls = typeof CALLS;

process.on("message", ({ id, name, args }: { id: number; name: keyof Calls; args: unknown[] }) => {
  (CALLS[name] as (...args: unknown[]) => Promise<unknown>)(...args).then(
    (value) => process.send!({ id, value }),
    (error) => process.send!({ id, error: String(error) }),
  );
});
process.on("disconnect", () => process.exit());
