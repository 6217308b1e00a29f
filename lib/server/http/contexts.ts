import { AsyncLocalStorage } from "node:async_hooks";

/** Time for whatever a request has left running to end. */
const GRACE_MS = 1000;

type Store = AsyncLocalStorage<unknown>;

const used = new Set<Store>();
let noting = false;

/** Node keeps no list of its stores that we may read, and React makes some where nobody can reach them. */
function noteStoresAsUsed(): void {
  if (noting) return;
  noting = true;
  const run = Reflect.get(AsyncLocalStorage.prototype, "run") as (this: Store, ...args: unknown[]) => unknown;
  function runAndNote(this: Store, ...args: unknown[]): unknown {
    used.add(this);
    return run.apply(this, args);
  }
  Object.assign(AsyncLocalStorage.prototype, { run: runAndNote });
}

/**
 * Next and React keep each request's context in AsyncLocalStorages. Before Node 24, their first use hooks every promise
 * and timer in the process, for good. A lesson makes many moves and few requests, so they are switched off in between.
 */
export class RequestContexts {
  private underWay = 0;
  private timer: NodeJS.Timeout | undefined;

  /** A store switches itself on again when it is next used. */
  async during(request: () => Promise<void>): Promise<void> {
    noteStoresAsUsed();
    clearTimeout(this.timer);
    this.underWay++;
    try {
      await request();
    } finally {
      if (--this.underWay === 0) this.timer = setTimeout(switchOff, GRACE_MS).unref();
    }
  }
}

function switchOff(): void {
  for (const store of used) store.disable();
  used.clear();
}
