import type { IncomingMessage, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import type next from "next";
import { RequestLimits } from "@/lib/server/limits/requests";
import { log, logConsole } from "@/lib/server/log";
import { packageRoot } from "@/lib/server/package-root";
import { providers } from "@/lib/server/providers/settings";
import { config } from "@/lib/server/runtime";
import { BuiltFiles } from "./built-files";
import { RequestContexts } from "./contexts";
import { admit } from "./guard";
import { sendToLesson } from "./to-lesson";

/** Next and next-auth read their settings from the environment, some of them as they load. */
function loadNext(dev: boolean): typeof next {
  Object.assign(process.env, {
    NODE_ENV: dev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    NEXTAUTH_SECRET: config().secret,
    // The one server is "localhost" to the teacher and a network address to the class.
    AUTH_TRUST_HOST: "1",
  });
  return createRequire(import.meta.url)("next") as typeof next;
}

function answerStarting(response: ServerResponse): void {
  response.writeHead(503, {
    "Content-Type": "text/plain; charset=utf-8",
    "Cache-Control": "no-store",
    "Retry-After": "2",
    Refresh: "2",
  });
  response.end("Numberyard is starting. This page will open by itself in a moment.");
}

/** Answers every HTTP request: with Next once that has loaded, and until then with a page that waits for it. */
export class Pages {
  private app: ReturnType<typeof next> | undefined;
  private built: BuiltFiles | undefined;
  private readonly limits = new RequestLimits();
  private readonly contexts = new RequestContexts();
  private dev = false;
  private freeConsole: (() => void) | undefined;

  async load(dev: boolean): Promise<void> {
    // A faulty setting stops the start, and not a teacher at the door.
    providers();
    this.dev = dev;
    if (!dev) this.freeConsole = logConsole(log);
    const app = loadNext(dev)({ dev, dir: packageRoot(), port: config().port, hostname: config().host ?? undefined });
    await app.prepare();
    if (!dev)
      this.built = new BuiltFiles(
        path.join(packageRoot(), ".next", "static"),
        path.join(packageRoot(), "public", "pictures"),
      );
    this.app = app;
  }

  answer(request: IncomingMessage, response: ServerResponse): void {
    if (!admit(request, response, this.dev)) return;
    if (!this.app) return answerStarting(response);
    const handle = this.app.getRequestHandler();
    // In development Next also works between requests.
    const inNext = (): Promise<void> =>
      this.dev ? handle(request, response) : this.contexts.during(() => handle(request, response));
    const respond = async (): Promise<void> => {
      if (await this.built?.answer(request, response)) return;
      await this.limits.inTurn(request, response, async () => {
        if (!(await sendToLesson(request, response))) await inNext();
      });
    };
    respond().catch((error: unknown) => {
      log.error({ err: error }, "A request failed");
      if (!response.headersSent) response.statusCode = 500;
      response.end();
    });
  }

  async close(): Promise<void> {
    await this.app?.close();
    this.freeConsole?.();
  }
}
