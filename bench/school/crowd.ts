import { Device, type Transports } from "./device";
import { Ledger } from "./ledger";
import { Pupil } from "./pupil";
import { until } from "./schedule";
import type { SchoolClass, SchoolPupil } from "./school";

const SEATING_MS = 120_000;

/** Everyone who is in a lesson: the pupils, and each teacher with the live view open. */
export class Crowd {
  readonly ledger = new Ledger();
  readonly pupils: Pupil[] = [];
  /** How often the teachers' live views have changed. */
  viewsSent = 0;
  private readonly teachers: Device[] = [];

  /** People take the servers in turn, so with several a table is split between them. */
  constructor(
    private readonly origins: string[],
    private readonly transports?: Transports,
  ) {}

  get nextOrigin(): string {
    return this.origins[(this.pupils.length + this.teachers.length) % this.origins.length] ?? "";
  }

  addTeacher({ teacherCookie, sessionId }: SchoolClass): void {
    const device = new Device(this.nextOrigin, teacherCookie, this.transports);
    device.watch("lesson", { sessionId }, () => this.viewsSent++);
    this.teachers.push(device);
  }

  addPupil(who: SchoolPupil, { sessionId }: SchoolClass): Pupil {
    const pupil = new Pupil(this.nextOrigin, who, sessionId, this.ledger, this.transports);
    this.pupils.push(pupil);
    return pupil;
  }

  /** Brings the classes in one after another, and waits until every pupil is playing. */
  async seat(classes: readonly SchoolClass[]): Promise<void> {
    for (const each of classes) {
      // Once it has drawn a page, Next slows every promise in its process. No real server is spared that.
      await fetch(`${this.nextOrigin}/lesson`, { headers: { cookie: each.pupils[0]?.cookie ?? "" } }).then((page) =>
        page.text(),
      );
      this.addTeacher(each);
      const pupils = each.pupils.map((who) => this.addPupil(who, each));
      await until(() => pupils.every(({ isPlaying }) => isPlaying), 1000);
    }
    const waiting = new Set(this.pupils);
    const allSeated = (): boolean => {
      for (const pupil of waiting) if (pupil.isPlaying) waiting.delete(pupil);
      return waiting.size === 0;
    };
    if (!(await until(allSeated, SEATING_MS))) throw new Error(`${waiting.size} pupils were never given a game.`);
  }

  close(): void {
    for (const person of [...this.pupils, ...this.teachers]) person.close();
  }
}
