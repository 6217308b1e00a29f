import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
  type Request,
} from "playwright/test";
import { TestServer } from "./server";

export { expect };

const LOST_CONNECTION = /net::ERR_|WebSocket connection to .* failed|status of (400|503)/;

interface Fixtures {
  /** `test.use({ command: "demo" })` serves the made-up school. */
  command: "serve" | "demo";
  server: TestServer;
  /** A browser of one's own, with its own cookies. `page` is one such already. */
  newPerson: (name: string, options?: BrowserContextOptions) => Promise<Page>;
  /** Excuses console errors that the test causes on purpose, such as `/status of 404/`. */
  allowConsoleError: (pattern: RegExp) => void;
  watch: { over: (context: BrowserContext, name: string) => void; allowed: RegExp[] };
}

/** Over polling, a page hangs up by posting the packet "1". */
function sessionEndedBy(request: Request) {
  const { pathname, searchParams } = new URL(request.url());
  const hangsUp = pathname === "/socket.io/" && request.postData()?.split("\x1e").includes("1");
  return hangsUp ? searchParams.getAll("sid") : [];
}

/** Every test gets a new server, and fails on any console error, uncaught exception or request to another origin. */
export const test = base.extend<Fixtures>({
  command: ["serve", { option: true }],

  server: async ({ command }, provide, testInfo) => {
    const server = new TestServer(command);
    try {
      await server.start();
      await provide(server);
      if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach("server log", { body: server.stderr });
    } finally {
      await server.dispose();
    }
  },

  baseURL: ({ server }, provide) => provide(server.origin),

  watch: async ({ server }, provide) => {
    const faults: string[] = [];
    const allowed: RegExp[] = [];
    const hungUp: string[] = [];
    const over = (context: BrowserContext, name: string) => {
      const checkOrigin = (url: string) => {
        const foreign = /^(http|ws)/.test(url) && new URL(url).host !== new URL(server.origin).host;
        if (foreign) faults.push(`${name} asked another origin for ${url}`);
      };
      context.on("request", (request) => {
        checkOrigin(request.url());
        hungUp.push(...sessionEndedBy(request));
      });
      context.on("page", (page) => page.on("websocket", (socket) => checkOrigin(socket.url())));
      context.on("weberror", (error) => faults.push(`${name} met an exception: ${error.error().stack}`));
      context.on("console", (message) => {
        if (message.type() !== "error") return;
        const text = `${message.text()} (${message.location().url})`;
        if (server.wasInterrupted && LOST_CONNECTION.test(text)) return;
        if (!allowed.some((pattern) => pattern.test(text))) faults.push(`${name} saw a console error: ${text}`);
      });
    };
    await provide({ over, allowed });
    // A page's hanging up can overtake its own last poll, which socket.io then answers with 400.
    const isOvertaken = (fault: string) => hungUp.some((id) => fault.includes("status of 400") && fault.includes(id));
    expect(faults.filter((fault) => !isOvertaken(fault))).toEqual([]);
  },

  allowConsoleError: ({ watch }, provide) => provide((pattern) => void watch.allowed.push(pattern)),

  context: async ({ context, watch }, provide) => {
    watch.over(context, "The first browser");
    await provide(context);
  },

  newPerson: async ({ browser, server, watch }, provide) => {
    const contexts: BrowserContext[] = [];
    await provide(async (name, options) => {
      const context = await browser.newContext({ baseURL: server.origin, ...options });
      contexts.push(context);
      watch.over(context, name);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
