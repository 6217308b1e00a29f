import { useEffect, useState } from "react";
import { afterPaint } from "@/lib/client/after-paint";
import { speakSteps } from "@/lib/client/speech";

/** What is being counted: the card in a place, the target, or the sum. */
type Counted = number | "target" | "sum";

interface Count {
  of: Counted;
  numbers: number[];
  /** Said before the first number. */
  opening?: string;
  /** The tap that began it shows in another way, which is drawn before the first counter lights. */
  followsTap?: boolean;
}

export interface Counting {
  busy: boolean;
  /** The number just said, or null if this is not being counted. */
  reached: (of: Counted) => number | null;
  begin: (count: Count) => void;
  stop: () => void;
}

/** Counts aloud, one thing at a time. A count belongs to one `moment`, and stops when that changes. */
export function useCounting(moment: string): Counting {
  const [asked, setAsked] = useState<(Count & { moment: string }) | null>(null);
  const [said, setSaid] = useState<{ count: Count; number: number } | null>(null);
  if (asked && asked.moment !== moment) setAsked(null);
  const count = asked?.moment === moment ? asked : null;
  useEffect(() => {
    if (!count) return;
    const opening = count.opening ? [count.opening] : [];
    const lines = [...opening, ...count.numbers.map(String)];
    return speakSteps(lines, (index) => {
      const show = (): void => setSaid({ count, number: count.numbers[index - opening.length] ?? 0 });
      if (index === lines.length) setAsked(null);
      else if (index === 0 && count.followsTap) void afterPaint().then(show);
      else show();
    });
  }, [count]);
  return {
    busy: count !== null,
    reached: (of) => (count?.of !== of ? null : said?.count === count ? said.number : 0),
    begin: (next) => setAsked({ ...next, moment }),
    stop: () => setAsked(null),
  };
}
