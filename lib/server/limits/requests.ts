import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as rest } from "node:timers/promises";
import { pathOf } from "@/lib/server/http/path";
import { Discarder } from "./discard";
import { FairQueue } from "./fair-queue";
import { ADDRESS_HEADER, guestCounter, TOO_MANY_GUESTS } from "./new-guests";
import { Rate } from "./rate";
import { holdBack, noteRefusal, type LimitName } from "./refused";
import { addressOf, senderOf, type Sender } from "./sender";

/** Next's own limit for an action, which it enforces with an error page and only after reading that much. */
export const MOST_BODY_BYTES = 1024 * 1024;
/** Pages share the event loop with moves, and a move waits for all those that have been started. */
const AT_ONCE = 2;
const LONGEST_TURN_MS = 50;
/** No browser has this many requests waiting. A person who has is served with rests between, in which moves are made. */
const GREEDY = 50;
const GREEDY_REST_MS = 40;
/** The links that a page fetches ahead all count. */
export const REQUESTS_A_PERSON = { points: 1000, seconds: 10 };
export const MOST_WAITING = { person: 200, address: 5000 };
export const NEW_GUESTS = { points: 120, seconds: 60 };
/** The wait after wrong tries is for one account, and each made-up address costs a slow hash too. */
export const PASSWORDS = { points: 120, seconds: 60 };
const SIGN_IN = /^\/api\/auth\/callback\/(\w+)/;

const TOO_FAST = "Too much has been asked at once, so nothing was changed. Wait a few seconds, and try again.";
const REFUSALS = {
  requestSize: { status: 413, text: "That is over 1 MB, which is more than any form here takes. Nothing was changed." },
  requestRate: { status: 429, text: TOO_FAST },
  requestsWaiting: { status: 429, text: TOO_FAST },
  newGuests: { status: 429, text: TOO_MANY_GUESTS },
  passwords: { status: 429, text: "Too many passwords have been tried from here. Wait a minute, and try again." },
} satisfies Partial<Record<LimitName, object>>;

/** Keeps pages, forms and queries from crowding out the games, or one sender's from crowding out another's. */
export class RequestLimits {
  private readonly queue = new FairQueue(AT_ONCE, LONGEST_TURN_MS);
  private readonly discarder = new Discarder();
  private readonly requests = new Rate(REQUESTS_A_PERSON);
  private readonly newGuests = new Rate(NEW_GUESTS);
  private readonly passwords = new Rate(PASSWORDS);

  constructor() {
    guestCounter.set(async (address) => {
      const allowed = await this.newGuests.take(address);
      if (!allowed) noteRefusal("newGuests", { key: address, isAddress: true });
      return allowed;
    });
  }

  /** Answers with a refusal, or with `answer` when the sender's turn comes. */
  async inTurn(request: IncomingMessage, response: ServerResponse, answer: () => Promise<void>): Promise<void> {
    request.headers[ADDRESS_HEADER] = addressOf(request);
    const sender = await senderOf(request);
    const limit = await this.limitPassed(request, sender);
    if (!limit) {
      return this.queue.run(sender.key, async () => {
        if (request.socket.destroyed) return;
        if (!sender.isAddress && this.queue.waitingUnder(sender.key) > GREEDY) await rest(GREEDY_REST_MS);
        await answer();
      });
    }
    noteRefusal(limit, sender);
    void this.discarder.discard(request);
    await holdBack();
    const { status, text } = REFUSALS[limit];
    response.writeHead(status, { "Content-Type": "text/plain", "Retry-After": "10" }).end(text);
  }

  private async limitPassed(request: IncomingMessage, sender: Sender): Promise<keyof typeof REFUSALS | null> {
    if (Number(request.headers["content-length"]) > MOST_BODY_BYTES) return "requestSize";
    if (!sender.isAddress && !(await this.requests.take(sender.key))) return "requestRate";
    const signIn = request.method === "POST" ? SIGN_IN.exec(pathOf(request.url))?.[1] : undefined;
    if (signIn === "guest" && !(await this.newGuests.take(addressOf(request)))) return "newGuests";
    if (signIn === "teacher" && !(await this.passwords.take(sender.key))) return "passwords";
    const most = sender.isAddress ? MOST_WAITING.address : MOST_WAITING.person;
    return this.queue.waitingUnder(sender.key) >= most ? "requestsWaiting" : null;
  }
}
