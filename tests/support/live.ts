import { afterEach, beforeEach } from "vitest";
import type { Actor } from "@/lib/server/auth/actor";
import type { Config } from "@/lib/server/runtime";
import { withFreshDatabase } from "./database";
import { cookieFor } from "./people";
import { serveLive } from "./serve-live";
import { SocketClient } from "./socket-client";

/** Call at the top of a test file: each test then has a database, and live play on loopback with no pages. */
export function withLiveServer(overrides: Partial<Config> = {}) {
  const clients: SocketClient[] = [];
  let stop = async () => {};
  const live = {
    origin: "",
    /** A connected socket of this person's. */
    async connect(actor: Actor, options?: ConstructorParameters<typeof SocketClient>[2]) {
      const client = new SocketClient(live.origin, await cookieFor(actor), options);
      clients.push(client);
      return client.connected();
    },
    /** Stops live play and starts it afresh on the same port and database. Sockets come back by themselves. */
    async restart(meanwhile: () => unknown = () => {}) {
      await stop();
      await meanwhile();
      await start(Number(new URL(live.origin).port));
    },
  };
  async function start(wantedPort: number) {
    ({ origin: live.origin, stop } = await serveLive(wantedPort));
  }
  withFreshDatabase(overrides);
  beforeEach(() => start(0));
  afterEach(async () => {
    for (const client of clients.splice(0)) client.close();
    await stop();
  });
  return live;
}
