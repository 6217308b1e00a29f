import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { PupilLesson } from "@/components/lesson/PupilLesson";
import { requirePupil } from "@/lib/server/auth/current";
import { avatarOf } from "@/lib/server/classes/own-access";
import { liveSessionOf } from "@/lib/server/sessions/place";
import { leaveTable } from "./actions";

export const metadata: Metadata = { title: "Lesson" };

export default async function LessonPage(): Promise<ReactNode> {
  const pupil = await requirePupil();
  const sessionId = (await liveSessionOf(pupil)) ?? redirect("/home");
  const avatar = await avatarOf(pupil);
  return (
    <PupilLesson
      key={sessionId}
      sessionId={sessionId}
      name={pupil.name}
      avatar={avatar}
      byPicture={pupil.lessonId !== undefined}
      leaveTable={leaveTable}
    />
  );
}
