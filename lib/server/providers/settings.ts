import { Problem } from "@/lib/server/problem";

/** Somewhere that the school's staff already have accounts, and that speaks OpenID Connect. */
export interface Provider {
  id: "google" | "microsoft" | "oidc";
  /** For the button: "Sign in with NAME". */
  name: string;
  issuer: string;
  clientId: string;
  clientSecret: string;
}

type Environment = Record<string, string | undefined>;
type Client = Record<"CLIENT_ID" | "CLIENT_SECRET", string>;

const TENANT = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
/** The tenant of everybody's personal accounts, which is no school's. */
const PERSONAL_TENANT = "9188040d-6c67-4c5b-b112-36a304b66dad";
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
const LONGEST_NAME = 40;

function refuse(message: string): never {
  throw new Problem("cannotStart", message);
}

/** Null if none of them is set. Some without the rest is a slip, and is named. */
function group<Key extends string>(env: Environment, prefix: string, keys: Key[]): Record<Key, string> | null {
  const values = keys.map((key) => [key, env[`NUMBERYARD_${prefix}_${key}`]?.trim() ?? ""] as const);
  const missing = values.filter(([, value]) => value === "").map(([key]) => `NUMBERYARD_${prefix}_${key}`);
  if (missing.length === keys.length) return null;
  if (missing.length > 0) refuse(`Staff sign-in is only partly set up: also set ${missing.join(" and ")}.`);
  return Object.fromEntries(values) as Record<Key, string>;
}

function microsoftIssuer(tenant: string): string {
  if (!TENANT.test(tenant) || tenant === PERSONAL_TENANT) {
    refuse('NUMBERYARD_MICROSOFT_TENANT must be the school\'s Directory (tenant) ID, and not a name such as "common".');
  }
  return `https://login.microsoftonline.com/${tenant}/v2.0`;
}

function checkedIssuer(issuer: string): string {
  const url = URL.canParse(issuer) ? new URL(issuer) : null;
  if (url?.protocol === "https:" || (url?.protocol === "http:" && LOOPBACK.includes(url.hostname))) return issuer;
  return refuse("NUMBERYARD_OIDC_ISSUER must be an https address, such as https://login.example.org/realms/school.");
}

function provider(id: Provider["id"], name: string, issuer: string, client: Client): Provider {
  return { id, name, issuer, clientId: client.CLIENT_ID, clientSecret: client.CLIENT_SECRET };
}

/** Those that the environment sets up. A faulty setting is a "cannotStart" problem. */
export function providers(env: Environment = process.env): Provider[] {
  const google = group(env, "GOOGLE", ["CLIENT_ID", "CLIENT_SECRET"]);
  const microsoft = group(env, "MICROSOFT", ["CLIENT_ID", "CLIENT_SECRET", "TENANT"]);
  const other = group(env, "OIDC", ["CLIENT_ID", "CLIENT_SECRET", "ISSUER"]);
  const otherName = env["NUMBERYARD_OIDC_NAME"]?.trim().slice(0, LONGEST_NAME) || "your school account";
  return [
    google && provider("google", "Google", "https://accounts.google.com", google),
    microsoft && provider("microsoft", "Microsoft", microsoftIssuer(microsoft.TENANT.toLowerCase()), microsoft),
    other && provider("oidc", otherName, checkedIssuer(other.ISSUER), other),
  ].filter((each) => each !== null);
}

/** What a page may know of them. */
export function providerChoices(): Pick<Provider, "id" | "name">[] {
  return providers().map(({ id, name }) => ({ id, name }));
}
