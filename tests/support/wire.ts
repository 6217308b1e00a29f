import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** What becomes of some bytes from the client. "cut" closes their connection, and "lose" tells nobody. */
type Fate = "pass" | "cut" | "lose";

/** A way to the server at `url` on which a test decides what gets through. Answers the address to use in its place. */
export async function faultyWire(url: string, fateOf: (sent: string) => Fate) {
  const { hostname, port } = new URL(url);
  const sockets = new Set<Socket>();
  const wire = createServer((client) => {
    const server = connect(Number(port), hostname);
    for (const socket of [client, server]) {
      sockets.add(socket);
      socket.on("error", () => undefined).on("close", () => [client, server].forEach((end) => end.destroy()));
    }
    server.pipe(client);
    client.on("data", (bytes) => {
      const fate = fateOf(bytes.toString());
      if (fate === "pass") server.write(bytes);
      if (fate === "cut") client.destroy();
    });
  });
  await once(wire.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    wire.close();
    for (const socket of sockets) socket.destroy();
  });
  return Object.assign(new URL(url), { port: String((wire.address() as AddressInfo).port) }).href;
}
