import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { GameShelf } from "@/components/free-play/GameShelf";
import { Unfinished } from "@/components/free-play/Unfinished";
import { ForTeachers } from "@/components/front/ForTeachers";
import { LevelLinks } from "@/components/front/LevelLinks";
import { RuleLinks } from "@/components/front/RuleLinks";
import { Welcome } from "@/components/front/Welcome";
import { KeepFresh } from "@/components/ui/KeepFresh";
import { Logo } from "@/components/ui/Logo";
import { ForGuest } from "@/components/voice/ForGuest";
import { HearAgain, Prompt } from "@/components/voice/Prompt";
import { yardButtonClass } from "@/components/yard/YardButton";
import { currentActor } from "@/lib/server/auth/current";
import { mayPlay, unfinishedGames } from "@/lib/server/free-play/menu";
import { guestsAllowed } from "@/lib/server/school/guests";
import { DemoEntrance } from "./demo/DemoEntrance";
import { start } from "./play/actions";
import { levelSchema } from "./play/home";
import { UnderWay } from "./play/UnderWay";

type Query = Record<string, string | string[] | undefined>;

export default async function FrontPage({ searchParams }: { searchParams: Promise<Query> }): Promise<ReactNode> {
  const actor = await currentActor();
  if (actor?.kind === "pupil") redirect("/home");
  const isTeacher = actor?.kind === "teacher";
  const level = levelSchema.parse((await searchParams)["level"]);
  return (
    <div className="yard flex min-h-dvh flex-col">
      <header className="mx-auto flex w-full max-w-5xl items-center justify-between gap-2 px-4 py-3 text-xl sm:px-6 sm:text-2xl">
        <Logo />
        <Link
          href={isTeacher ? "/desk" : "/sign-in"}
          prefetch={false}
          className={yardButtonClass("chalk", "text-base max-sm:px-3")}
        >
          {isTeacher ? "Your desk" : "Teacher sign-in"}
        </Link>
      </header>
      <main className="flex flex-1 flex-col">
        <div className="mx-auto flex w-full max-w-5xl flex-1 flex-col gap-7 px-4 pt-2 pb-8 sm:px-6">
          <div className="flex justify-center empty:hidden">
            <DemoEntrance />
          </div>
          <Welcome />
          {(await mayPlay(actor)) && (
            <>
              <Unfinished games={actor ? await unfinishedGames(actor) : []} />
              <div className="-mb-3 flex flex-wrap items-end justify-between gap-3">
                <div>
                  <h2 className="font-display text-3xl font-semibold">Play now</h2>
                  <p className="text-chalk/85">
                    {isTeacher ? "Your own games are in no report." : "You need no account."}
                  </p>
                </div>
                <LevelLinks level={level} />
              </div>
              <ForGuest early={level === "early"}>
                <GameShelf
                  level={level}
                  invitations={await guestsAllowed()}
                  classmates={null}
                  played={null}
                  start={start}
                />
                <Prompt text="Tap a game to play." />
                <HearAgain className="fixed right-2 bottom-2 z-20" />
              </ForGuest>
            </>
          )}
          <RuleLinks />
          <KeepFresh drawing={crypto.randomUUID()} />
          <UnderWay actor={actor} />
        </div>
        <ForTeachers />
      </main>
    </div>
  );
}
