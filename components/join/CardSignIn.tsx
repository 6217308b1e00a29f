"use client";

import { Images, QrCode, RotateCw } from "lucide-react";
import Link from "next/link";
import { useCallback, useEffect, useRef, useState, type ReactNode } from "react";
import { AccessProvider } from "@/components/voice/AccessProvider";
import { Hand } from "@/components/voice/Hand";
import { HearAgain, Prompt } from "@/components/voice/Prompt";
import { YardButton, yardButtonClass } from "@/components/yard/YardButton";
import { signIn } from "@/lib/client/sign-in";

const WORDS = {
  trying: ["Reading your card…", ""],
  missing: ["Scan your card", "Hold it up to the camera, and open the link that it shows."],
  refused: ["This card does not work", "Ask your teacher for a new one."],
  unreachable: ["We could not connect", "Check the wifi, then try again."],
};

/** Until the card has been read, nobody knows whether its owner can read. */
const FOR_ANY_CHILD = { early: true, speech: true };
const CLEAR_OF_WORDS = "-right-4! -bottom-8!";

/** The card's key follows the #, which a browser puts in no request and no referrer, so it reaches no log. */
export function CardSignIn(): ReactNode {
  const [state, setState] = useState<keyof typeof WORDS>("trying");
  const token = useRef("");
  const enter = useCallback((): void => {
    token.current = window.location.hash.slice(1) || token.current;
    // The next child on a shared tablet must not get in by going back.
    window.history.replaceState(window.history.state, "", window.location.pathname);
    // After a refresh there is no key, and nothing to ask the server.
    const asked = token.current
      ? signIn("card", { token: token.current })
      : Promise.resolve({ status: "missing" } as const);
    void asked.then(({ status }) => {
      if (status === "in") window.location.replace("/home");
      else setState(status);
    });
  }, []);
  useEffect(() => {
    enter();
    window.addEventListener("hashchange", enter);
    return () => window.removeEventListener("hashchange", enter);
  }, [enter]);

  const [title, advice] = WORDS[state];
  const mayRetry = state === "unreachable";
  return (
    <main className="yard flex min-h-dvh flex-col items-center justify-center gap-5 p-6 text-center">
      <QrCode aria-hidden className="size-16 text-chalk/85" />
      <div role="status">
        <h1 className="font-display text-3xl font-semibold">{title}</h1>
        <p className="mt-2 text-lg">{advice}</p>
      </div>
      {state !== "trying" && (
        <AccessProvider access={FOR_ANY_CHILD}>
          <Prompt text={`${title}. ${advice}`} />
          {mayRetry && (
            <YardButton onClick={enter} className="relative">
              <RotateCw aria-hidden />
              Try again
              <Hand className={CLEAR_OF_WORDS} />
            </YardButton>
          )}
          <Link href="/join" prefetch={false} className={yardButtonClass("chalk", "relative")}>
            <Images aria-hidden />
            Use my pictures
            {!mayRetry && <Hand className={CLEAR_OF_WORDS} />}
          </Link>
          <HearAgain />
        </AccessProvider>
      )}
    </main>
  );
}
