import { createServer } from "node:http";
import { listen } from "@/lib/server/http/listen";
import { startLive } from "@/lib/server/live/start";

/** Live play on loopback, with no pages, over whichever database is open. */
export async function serveLive(wantedPort = 0) {
  const http = createServer();
  const { port, close } = await listen(http, wantedPort, "127.0.0.1");
  const stopLive = startLive(http);
  return {
    origin: `http://127.0.0.1:${port}`,
    async stop() {
      await stopLive();
      http.closeAllConnections();
      await close();
    },
  };
}
