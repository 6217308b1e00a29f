"use client";

import { CircleCheck, House } from "lucide-react";
import Link from "next/link";
import { useEffect, useState, type ReactNode } from "react";
import { HowToButton } from "@/components/match/HowToButton";
import { MatchView } from "@/components/match/MatchView";
import { Interlude } from "@/components/yard/Interlude";
import { BAR_BUTTON, YardFrame } from "@/components/yard/YardFrame";
import { useFeed } from "@/lib/client/use-feed";
import { isDoneForToday, isDone } from "@/lib/homework/status";
import type { Doing } from "@/lib/server/homework/doing";
import { CarryOn } from "./CarryOn";
import { Finish, HomeLink } from "./Finish";
import { GoalBar } from "./GoalBar";
import { useAsking } from "./use-asking";

/** The move that meets the goal stays in sight for this long. It is less than a match takes to show its result. */
const LAST_MOVE_MS = 2000;

type Ask = () => Promise<unknown>;

function Playing({ doing, ask }: { doing: Doing; ask: Ask }): ReactNode {
  const { task, work, match } = doing;
  const reached = isDone(work.status) || isDoneForToday(task.goal, work.progress);
  const [stage, setStage] = useState<"working" | "celebrating" | "extra">(reached ? "celebrating" : "working");
  if (!reached && stage !== "working") setStage("working");
  useEffect(() => {
    if (!reached || stage !== "working") return;
    const timer = setTimeout(() => setStage("celebrating"), LAST_MOVE_MS);
    return () => clearTimeout(timer);
  }, [reached, stage]);

  // A match that was over before this screen saw it played has no result worth stopping for.
  const [watched, setWatched] = useState<string | null>(null);
  if (match && !match.over && watched !== match.id) setWatched(match.id);
  const current = match?.id === watched ? match : null;
  useAsking(current === null && stage !== "celebrating" ? (match?.id ?? "none") : null, ask);

  if (stage === "celebrating") {
    const playOn = (): void => {
      setWatched(null);
      setStage("extra");
    };
    return <Finish doing={doing} playOn={playOn} />;
  }
  if (!current) return <Interlude title="Getting ready" />;
  return <MatchView matchId={current.id} game={current.game} next={() => <CarryOn ask={ask} />} />;
}

interface PupilHomeworkProps {
  initial: Doing;
  carryOn: (details: { sessionId: string }) => Promise<unknown>;
}

/** Match after match until the goal is met, with the progress toward it always in the bar. */
export function PupilHomework({ initial, carryOn }: PupilHomeworkProps): ReactNode {
  const sessionId = initial.id;
  const { data, gone } = useFeed("homework", { sessionId });
  const home = (
    <Link href="/home" prefetch={false} aria-label="Home" className={BAR_BUTTON}>
      <House aria-hidden />
    </Link>
  );
  return (
    <YardFrame
      title="Homework"
      corner={home}
      tools={data?.match && <HowToButton game={data.match.game} />}
      middle={!gone && <GoalBar doing={data ?? initial} />}
    >
      {gone ? (
        <Interlude
          title="No need to do this one"
          line="Your teacher took it back."
          picture={<CircleCheck className="size-20" />}
        >
          <HomeLink />
        </Interlude>
      ) : data ? (
        <Playing doing={data} ask={() => carryOn({ sessionId })} />
      ) : (
        <Interlude title="Getting ready" />
      )}
    </YardFrame>
  );
}
