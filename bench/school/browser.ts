import { Agent, request, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { z } from "zod";
import type { SchoolPupil } from "./school";

const BUILT_FILE = /(?:src|href)="(\/(?:_next\/static|pictures)\/[^"]+)"/g;

/** The requests of a browser with an empty cache. It runs no script. */
export class Browser {
  private readonly agent = new Agent({ keepAlive: true, maxSockets: 6 });
  private readonly cookies = new Map<string, string>();
  private readonly cached = new Set<string>();

  constructor(private readonly origin: string) {}

  get cookie(): string {
    return [...this.cookies.values()].join("; ");
  }

  /** Gives the picture password, and follows the way from home to the lesson. */
  async signIn(code: string, { id: pupilId, pictures }: SchoolPupil): Promise<void> {
    const { csrfToken } = z.object({ csrfToken: z.string() }).parse(JSON.parse(await this.read("/api/auth/csrf")));
    await this.read(
      "/api/auth/callback/pupil",
      new URLSearchParams({ code, pupilId, pictures, csrfToken, json: "true" }),
    );
    const arrived = await this.open("/home");
    if (arrived !== "/lesson") throw new Error(`A pupil who signed in was taken to ${arrived}.`);
  }

  close(): void {
    this.agent.destroy();
  }

  /** Loads a page with its scripts, styles, fonts and pictures. Answers where it was led. */
  async open(path: string): Promise<string> {
    const response = await this.ask(path);
    const html = await textOf(response);
    if (response.headers.location) return this.open(response.headers.location);
    const files = new Set([...html.matchAll(BUILT_FILE)].flatMap(([, file]) => file ?? []));
    const wanted = [...files].filter((file) => !this.cached.has(file));
    for (const file of wanted) this.cached.add(file);
    await Promise.all(wanted.map(async (file) => buffer(await this.ask(file))));
    return path;
  }

  private async read(path: string, form?: URLSearchParams): Promise<string> {
    return textOf(await this.ask(path, form));
  }

  private async ask(path: string, form?: URLSearchParams): Promise<IncomingMessage> {
    const { agent, cookie, origin } = this;
    const headers: OutgoingHttpHeaders = { cookie, "accept-encoding": "gzip, deflate" };
    if (form) Object.assign(headers, { origin, "content-type": "application/x-www-form-urlencoded" });
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const asked = request(origin + path, { agent, headers, method: form ? "POST" : "GET" }, resolve);
      asked.on("error", reject).end(form?.toString());
    });
    if ((response.statusCode ?? 0) >= 400) throw new Error(`${path} was answered with ${response.statusCode}.`);
    for (const line of response.headers["set-cookie"] ?? []) {
      const [pair = ""] = line.split(";");
      this.cookies.set(pair.slice(0, pair.indexOf("=")), pair);
    }
    return response;
  }
}

async function textOf(response: IncomingMessage): Promise<string> {
  const body = await buffer(response);
  return (response.headers["content-encoding"] === "gzip" ? gunzipSync(body) : body).toString();
}
