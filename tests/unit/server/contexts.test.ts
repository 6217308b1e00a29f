import { AsyncLocalStorage } from "node:async_hooks";
import { afterEach, expect, test, vi } from "vitest";
import { RequestContexts } from "@/lib/server/http/contexts";

afterEach(() => void vi.useRealTimers());

test("a store is switched off only once no request is under way, and serves the next request as before", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const [contexts, store, seen] = [new RequestContexts(), new AsyncLocalStorage<string>(), [] as unknown[]];
  const disable = vi.spyOn(store, "disable");
  const request = (name: string, slow?: Promise<void>) =>
    contexts.during(() =>
      store.run(name, async () => {
        await slow;
        seen.push(store.getStore());
      }),
    );

  let finish = () => {};
  await request("first");
  const slow = request("slow", new Promise((resolve) => (finish = resolve)));
  await request("quick");
  vi.runAllTimers();
  expect(disable).not.toHaveBeenCalled();
  finish();
  await slow;
  vi.runAllTimers();
  expect(disable).toHaveBeenCalledOnce();
  await request("later");
  expect(seen).toEqual(["first", "quick", "slow", "later"]);
});
