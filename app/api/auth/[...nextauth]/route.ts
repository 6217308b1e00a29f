import NextAuth from "next-auth";
import type { NextRequest } from "next/server";
import { withMaxAge } from "@/lib/server/auth/cookies";
import { authOptions } from "@/lib/server/auth/options";

// Without this next-auth believes that it is at localhost:3000, whatever name the browser used.
process.env["AUTH_TRUST_HOST"] ??= "1";

/** Far more than any sign-in form holds. */
const MAX_BODY_BYTES = 8192;

interface Context {
  params: Promise<{ nextauth: string[] }>;
}

async function handle(request: NextRequest, context: Context): Promise<Response> {
  return withMaxAge((await NextAuth(request, context, authOptions(request.headers))) as Response);
}

/** next-auth throws for a body that says that it is JSON and is not. */
async function isReadable(request: NextRequest): Promise<boolean> {
  if (!request.headers.get("content-type")?.includes("application/json")) return true;
  return (
    (await request
      .clone()
      .json()
      .catch(() => undefined)) !== undefined
  );
}

export async function POST(request: NextRequest, context: Context): Promise<Response> {
  const length = request.headers.get("content-length");
  if (length === null) return new Response("A sign-in request must state its length.", { status: 411 });
  if (Number(length) > MAX_BODY_BYTES) return new Response("That is too long for a sign-in.", { status: 413 });
  if (!(await isReadable(request))) return new Response("That sign-in request is not valid JSON.", { status: 400 });
  return await handle(request, context);
}

export const GET = handle;
