import { decode, encode } from "next-auth/jwt";
import { config, singleton } from "@/lib/server/runtime";
import type { Actor } from "./actor";
import { actorOfPass, LIFETIME_MS, passFor, passSchema, type Pass } from "./pass";

// Nothing here imports Next, so that the socket server can use it.

export const SESSION_COOKIE = "numberyard.session";

const MOST_REMEMBERED = 20_000;

/** Opening a cookie costs as much as a move, and each request and each recheck of a socket shows it again. */
const opened = singleton("opened cookies", () => new Map<string, Pass>());

interface CookieOptions {
  httpOnly: true;
  sameSite: "lax";
  path: "/";
  secure: boolean;
}

/** Secure under https only: on a plain-http classroom network a browser would drop the cookie. */
export function cookieOptions(headers: Pick<Headers, "get">): CookieOptions {
  const secure = headers.get("x-forwarded-proto")?.split(",")[0]?.trim() === "https";
  return { httpOnly: true, sameSite: "lax", path: "/", secure };
}

/** next-auth gives a cookie only a date to end at, and a device whose clock is past that date may drop it at once. */
export function withMaxAge(response: Response): Response {
  const cookies = response.headers.getSetCookie();
  response.headers.delete("set-cookie");
  for (const cookie of cookies) {
    const seconds = Math.round((Date.parse(/; Expires=([^;]+)/i.exec(cookie)?.[1] ?? "") - Date.now()) / 1000);
    const needsAge = seconds > 0 && !/; Max-Age=/i.test(cookie);
    response.headers.append("set-cookie", needsAge ? `${cookie}; Max-Age=${seconds}` : cookie);
  }
  return response;
}

/** The value of the session cookie, as next-auth itself would write it. */
export async function sessionToken(actor: Actor): Promise<string> {
  const token = { pass: await passFor(actor) };
  return encode({ token, secret: config().secret, maxAge: LIFETIME_MS[actor.kind] / 1000 });
}

/** What a cookie says, with no look at the database to see whether it still holds. */
export async function passOfToken(token: string | undefined): Promise<Pass | null> {
  if (!token) return null;
  const known = opened.get();
  const remembered = known.get(token);
  if (remembered && remembered.until > Date.now()) return remembered;
  // A cookie that is damaged, out of date or another server's is the same as none.
  const claims = await decode({ token, secret: config().secret }).catch(() => null);
  const pass = passSchema.safeParse(claims?.["pass"]).data ?? null;
  if (known.size >= MOST_REMEMBERED) known.clear();
  if (pass) known.set(token, pass);
  return pass;
}

export async function actorFromToken(token: string | undefined): Promise<Actor | null> {
  const pass = await passOfToken(token);
  return pass && actorOfPass(pass);
}

export function tokenAmong(cookieHeader: string | undefined): string | undefined {
  const prefix = `${SESSION_COOKIE}=`;
  const cookies = cookieHeader?.split(";").map((cookie) => cookie.trim());
  return cookies?.findLast((cookie) => cookie.startsWith(prefix))?.slice(prefix.length);
}

/** Who sent this Cookie header, if their sign-in still holds. */
export async function actorFromCookies(cookieHeader: string | undefined): Promise<Actor | null> {
  return actorFromToken(tokenAmong(cookieHeader));
}
