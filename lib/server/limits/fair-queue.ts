/**
 * Starts a few jobs at a time, one from each key in turn, so that a long queue under one key delays another key's job by
 * one turn. A job that is slow, or is waiting for something, gives up its place after `longestMs` and runs on.
 */
export class FairQueue {
  /** A Map keeps its order, and a key that has been served goes to the back. */
  private readonly waiting = new Map<string, (() => Promise<void>)[]>();
  private running = 0;

  constructor(
    private readonly atOnce: number,
    private readonly longestMs: number,
  ) {}

  waitingUnder(key: string): number {
    return this.waiting.get(key)?.length ?? 0;
  }

  run<Result>(key: string, job: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const jobs = this.waiting.get(key) ?? [];
      jobs.push(() => job().then(resolve, reject));
      this.waiting.set(key, jobs);
      this.startNext();
    });
  }

  private startNext(): void {
    const [first] = this.waiting;
    if (!first || this.running >= this.atOnce) return;
    const [key, jobs] = first;
    const job = jobs.shift();
    this.waiting.delete(key);
    if (jobs.length > 0) this.waiting.set(key, jobs);
    this.running++;
    void new Promise<void>((done) => {
      const timer = setTimeout(done, this.longestMs);
      void job?.().finally(() => {
        clearTimeout(timer);
        done();
      });
    }).then(() => {
      // The sockets are read before the place is filled again.
      setImmediate(() => {
        this.running--;
        this.startNext();
      });
    });
  }
}
