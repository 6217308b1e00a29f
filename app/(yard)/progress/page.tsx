import { House } from "lucide-react";
import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { ChalkYard, nextDrawingWords } from "@/components/homework/yard/ChalkYard";
import { OwnWeek, weekWords } from "@/components/homework/yard/OwnWeek";
import { SecureFacts } from "@/components/homework/yard/SecureFacts";
import { LessonCall } from "@/components/lesson/LessonCall";
import { KeepFresh } from "@/components/ui/KeepFresh";
import { Hand } from "@/components/voice/Hand";
import { HearAgain, Prompt } from "@/components/voice/Prompt";
import { yardButtonClass } from "@/components/yard/YardButton";
import { requirePupil } from "@/lib/server/auth/current";
import { ownProgress } from "@/lib/server/homework/own-progress";

export const metadata: Metadata = { title: "My yard" };

const BOX = "space-y-3 rounded-3xl bg-deep/60 p-4 sm:p-5";
const HEADING = "font-display text-2xl font-semibold";

export default async function ProgressPage(): Promise<ReactNode> {
  const progress = await ownProgress(await requirePupil());
  return (
    <div className="yard min-h-dvh">
      <LessonCall />
      <KeepFresh drawing={crypto.randomUUID()} />
      <main className="mx-auto grid max-w-6xl items-start gap-4 p-4 sm:p-6 lg:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="flex items-center gap-2 lg:col-span-2">
          <h1 className="flex-1 font-display text-4xl font-semibold max-sm:early:text-2xl">My yard</h1>
          <Prompt
            text={`This is your yard. Right answers add the chalk. ${nextDrawingWords(progress.drawn)} Tap the house to go back.`}
          />
          <HearAgain />
          <Link href="/home" className={yardButtonClass("gold", "relative h-14 px-5 text-xl")}>
            <House aria-hidden />
            Home
            <Hand />
          </Link>
        </div>
        <div>
          <ChalkYard drawn={progress.drawn} />
          <p className="mt-2 text-center text-lg">{nextDrawingWords(progress.drawn)} Right answers add the chalk.</p>
        </div>
        <div className="space-y-4">
          <section className={BOX}>
            <h2 className={HEADING}>This week</h2>
            <OwnWeek {...progress} />
            <p>{weekWords(progress)}</p>
          </section>
          <section className={BOX}>
            <h2 className={HEADING}>Facts I know</h2>
            <SecureFacts secure={progress.secure} />
          </section>
        </div>
      </main>
    </div>
  );
}
