import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Greeting } from "@/components/home/Greeting";
import { homePrompt } from "@/components/home/home-prompt";
import { DueCards, isToDo } from "@/components/homework/yard/DueCards";
import { YardLink } from "@/components/homework/yard/YardLink";
import { LessonCall } from "@/components/lesson/LessonCall";
import { KeepFresh } from "@/components/ui/KeepFresh";
import { Prompt } from "@/components/voice/Prompt";
import { requirePupil } from "@/lib/server/auth/current";
import { pupilMenu } from "@/lib/server/free-play/menu";
import { homeworkToDo } from "@/lib/server/homework/doing";
import { ownProgress } from "@/lib/server/homework/own-progress";
import { FreePlay } from "./FreePlay";

export const metadata: Metadata = { title: "Home" };

export default async function HomePage(): Promise<ReactNode> {
  const pupil = await requirePupil();
  const menu = await pupilMenu(pupil);
  if (menu.closed === "lesson") redirect("/lesson");
  const homework = await homeworkToDo(pupil);
  const hasHomework = homework.some(isToDo);
  const early = menu.level === "early";
  const yard = <YardLink progress={await ownProgress(pupil)} />;
  return (
    <div className="yard min-h-dvh">
      <LessonCall />
      <Prompt text={homePrompt(menu, hasHomework)} />
      <KeepFresh drawing={crypto.randomUUID()} />
      <main className="mx-auto flex max-w-5xl flex-col gap-6 px-4 pt-4 pb-10 sm:px-6 sm:pt-6">
        <Greeting name={menu.me.name} avatar={menu.me.avatar} />
        <DueCards homework={homework} level={menu.level} />
        {!early && yard}
        <FreePlay {...{ menu, hasHomework }} />
        {early && yard}
      </main>
    </div>
  );
}
