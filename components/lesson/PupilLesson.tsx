"use client";

import { CircleCheck, Hand as Palm, House, PartyPopper, Users } from "lucide-react";
import Link from "next/link";
import { useCallback, useState, type ReactNode } from "react";
import { NotMe } from "@/components/join/NotMe";
import { EyesUp } from "@/components/match/EyesUp";
import { HowToButton } from "@/components/match/HowToButton";
import { MatchView } from "@/components/match/MatchView";
import { Picture } from "@/components/people/Picture";
import { TournamentBar } from "@/components/tournament/TournamentBar";
import { TournamentWait } from "@/components/tournament/TournamentWait";
import { Hand } from "@/components/voice/Hand";
import { Prompt } from "@/components/voice/Prompt";
import { Interlude } from "@/components/yard/Interlude";
import { yardButtonClass } from "@/components/yard/YardButton";
import { YardFrame } from "@/components/yard/YardFrame";
import { askForNextGame } from "@/lib/client/next-game";
import { useFeed } from "@/lib/client/use-feed";
import type { Place } from "@/lib/server/sessions/place";
import { LessonCall } from "./LessonCall";
import { NextGame } from "./NextGame";
import { useFarewell } from "./use-farewell";

interface PupilLessonProps {
  sessionId: string;
  name: string;
  avatar: string;
  /** They came in by their picture alone. */
  byPicture?: boolean;
  leaveResult?: (matchId: string) => Promise<unknown>;
  leaveTable: () => Promise<unknown>;
}

type Seated = Extract<Place, { status: "seated" }>;

const PICTURE = "size-20 text-gold";

/** A match in play shows its own pause, and stays connected through it. */
function AtTable({
  place,
  leaveResult,
}: { place: Seated } & Required<Pick<PupilLessonProps, "leaveResult">>): ReactNode {
  const { matchId, game, paused } = place;
  const [over, setOver] = useState(false);
  const onOver = useCallback(() => setOver(true), []);
  if (paused && over) return <EyesUp />;
  return (
    <MatchView
      {...{ matchId, game, onOver }}
      next={(finished) => <NextGame leave={() => leaveResult(matchId)} hurry={finished?.players.length !== 1} />}
    />
  );
}

interface UnseatedProps extends Pick<PupilLessonProps, "sessionId" | "name" | "avatar"> {
  place: Exclude<Place, Seated> | undefined;
}

function Unseated({ place, sessionId, name, avatar }: UnseatedProps): ReactNode {
  if (!place) return <Interlude title="Getting ready" />;
  if (place.status === "ended") {
    return (
      <Interlude title="That’s the end of the lesson" line="Well done." picture={<PartyPopper className={PICTURE} />}>
        <LessonCall after={sessionId} />
        <Link href="/home" prefetch={false} className={yardButtonClass("gold", "relative h-16 px-8 text-2xl")}>
          <House aria-hidden />
          Home
          <Hand />
          <Prompt adds text="Tap the house." />
        </Link>
      </Interlude>
    );
  }
  if (place.paused) return <EyesUp />;
  if (place.status === "lobby") {
    return (
      <Interlude
        title="You’re in!"
        line="Your teacher will start the game."
        say={`You’re in, ${name}! Wait for your teacher to start the game.`}
        picture={
          <>
            <Picture id={avatar} className="size-28 rounded-3xl bg-chalk p-3" />
            <CircleCheck className={PICTURE} />
          </>
        }
      />
    );
  }
  if (place.status === "sharing") {
    const title = `You’re playing with ${place.partner}`;
    return <Interlude title={title} line="Go and share their screen." picture={<Users className={PICTURE} />} />;
  }
  if (place.status === "out") {
    const line = "Your work is safe. Your teacher will bring you back.";
    return <Interlude title="Take a break" line={line} picture={<Palm className={PICTURE} />} />;
  }
  return (
    <TournamentWait sessionId={sessionId}>
      <Interlude title="Finding your table" say="Wait a moment. We are finding your table." />
    </TournamentWait>
  );
}

/** A pupil's screen for the whole of a live session. */
export function PupilLesson(props: PupilLessonProps): ReactNode {
  const { sessionId, name, avatar, byPicture = false, leaveResult = askForNextGame, leaveTable } = props;
  const signedOut = useFarewell(byPicture);
  const { data, gone } = useFeed("place", { sessionId });
  const place: Place | undefined = gone || signedOut ? { status: "ended" } : data;
  const seated = place?.status === "seated" ? place : null;
  const title = seated?.partner ? `${name} & ${seated.partner}` : name;
  return (
    <YardFrame
      title={title}
      middle={<TournamentBar sessionId={sessionId} name={title} />}
      corner={<NotMe className="border-transparent! px-2.5! whitespace-nowrap" before={leaveTable} />}
      tools={seated && !seated.paused && <HowToButton key={seated.game} game={seated.game} />}
      inLesson
    >
      {place?.status === "seated" ? (
        <AtTable key={place.matchId} {...{ place, leaveResult }} />
      ) : (
        <Unseated {...{ place, sessionId, name, avatar }} />
      )}
    </YardFrame>
  );
}
