import { HOUR_MS } from "@/lib/learning/durations";
import type { Stop } from "@/lib/server/every";
import { everyOnOneServer } from "@/lib/server/one-server";
import { sealStoredPassword } from "@/lib/server/mail/settings";
import { finishErasures } from "./erase";
import { enforceRetention } from "./retention";
import { scrub } from "./scrub";

/** Every hour, and on SQLite at each start, deletes what the school may no longer hold. */
export function keepRecordsInBounds(): Stop {
  const stopping = new AbortController();
  const stop = everyOnOneServer(HOUR_MS, "records", async () => {
    await sealStoredPassword();
    await finishErasures();
    await enforceRetention(Date.now(), stopping.signal);
    if (!stopping.signal.aborted) await scrub(true);
  });
  return () => {
    stopping.abort();
    return stop();
  };
}
