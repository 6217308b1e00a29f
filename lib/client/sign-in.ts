// next-auth's own client would add 10 kB to a pupil's page, for the two requests below.

export type SignInOutcome =
  | { status: "in" }
  | {
      status: "refused";
      waitSeconds: number;
    } /** `reason` is the server's own, when one of its limits turned the request away. */
  | { status: "unreachable"; reason?: string };

/** Holds the codes of the classes that this device has opened, the latest first, and nothing of any child. */
export const CLASS_COOKIE = "numberyard.class";
/** Enough for a family. */
const MOST_CLASSES_KEPT = 4;
const A_YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

/** Answers the query of the address that next-auth would send the browser to, which names any error. */
async function post(path: string, fields: Record<string, string>): Promise<URLSearchParams> {
  const { csrfToken } = (await (await fetch("/api/auth/csrf", { cache: "no-store" })).json()) as { csrfToken: string };
  const body = new URLSearchParams({ ...fields, csrfToken, json: "true" });
  const answer = await fetch(`/api/auth/${path}`, { method: "POST", body });
  if (answer.status === 429) return new URLSearchParams({ error: "limit", reason: await answer.text() });
  const { url } = (await answer.json()) as { url: string };
  return new URL(url).searchParams;
}

export async function signIn(
  provider: "teacher" | "pupil" | "card",
  fields: Record<string, string>,
): Promise<SignInOutcome> {
  const query = await post(`callback/${provider}`, fields).catch(() => null);
  if (query && !query.has("error") && !query.has("csrf")) return { status: "in" };
  const reason = query?.get("reason");
  if (reason) return { status: "unreachable", reason };
  const [word, seconds] = query?.get("error")?.split(":") ?? [];
  return word === "refused" ? { status: "refused", waitSeconds: Number(seconds) } : { status: "unreachable" };
}

/** Answers whether it worked. */
export async function signOut(): Promise<boolean> {
  const query = await post("signout", {}).catch(() => null);
  return query !== null && !query.has("csrf") && !query.has("reason");
}

export function codesIn(cookie: string | undefined): string[] {
  return cookie?.split(".", MOST_CLASSES_KEPT) ?? [];
}

export function rememberClasses(codes: string[]): void {
  const secure = location.protocol === "https:" ? "; secure" : "";
  document.cookie = `${CLASS_COOKIE}=${codes.slice(0, MOST_CLASSES_KEPT).join(".")}; path=/; max-age=${A_YEAR_IN_SECONDS}; samesite=lax${secure}`;
}
