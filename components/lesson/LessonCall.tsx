"use client";

import { useRouter } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { useFeed } from "@/lib/client/use-feed";

/**
 * On any page of a pupil's: takes them to the lesson the moment that their teacher starts one. The last screen of a
 * lesson names it as `after`, since the next lesson is at the same address.
 */
export function LessonCall({ after }: { after?: string }): ReactNode {
  const router = useRouter();
  const sessionId = useFeed("call", null).data?.sessionId;
  useEffect(() => {
    if (!sessionId || sessionId === after) return;
    if (after) router.refresh();
    else router.replace("/lesson");
  }, [router, sessionId, after]);
  return null;
}
