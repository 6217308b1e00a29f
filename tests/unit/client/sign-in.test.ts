import { expect, test, vi } from "vitest";
import { signIn, signOut } from "@/lib/client/sign-in";

test("a limit's refusal comes back in its own words, and is never taken for success", async () => {
  const reason = "Too many passwords have been tried from here.";
  vi.spyOn(globalThis, "fetch").mockImplementation(async (_, init) =>
    init?.method === "POST" ? new Response(reason, { status: 429 }) : Response.json({ csrfToken: "token" }),
  );
  expect(await signIn("teacher", {})).toEqual({ status: "unreachable", reason });
  expect(await signOut()).toBe(false);
});
