"use client";

import type { ReactNode } from "react";
import { waitInWords } from "@/components/people/words";
import { Field } from "@/components/ui/Field";
import { Form, FormMessage } from "@/components/ui/Form";
import { textOf, type FormState } from "@/components/ui/form-state";
import { PasswordField } from "@/components/ui/PasswordField";
import { SubmitButton } from "@/components/ui/SubmitButton";
import { signIn } from "@/lib/client/sign-in";

async function send(data: FormData): Promise<FormState> {
  const outcome = await signIn("teacher", { email: textOf(data, "email"), password: textOf(data, "password") });
  if (outcome.status === "in") {
    window.location.replace("/desk");
    return { status: "done" };
  }
  if (outcome.status === "unreachable") {
    return {
      status: "refused",
      message: outcome.reason ?? "Numberyard did not answer. Check the connection, and that cookies are allowed.",
    };
  }
  const message =
    outcome.waitSeconds > 0
      ? `Too many wrong tries for this email. Try again in ${waitInWords(outcome.waitSeconds)}.`
      : "That email and password do not match. Check both and try again.";
  return { status: "refused", message };
}

export function SignInForm(): ReactNode {
  return (
    <Form action={send} className="space-y-4">
      <Field label="Email" name="email" inputMode="email" autoCapitalize="none" autoComplete="username" required />
      <PasswordField label="Password" name="password" autoComplete="current-password" required />
      <FormMessage />
      <SubmitButton className="mt-2 w-full" pendingLabel="Signing in…">
        Sign in
      </SubmitButton>
    </Form>
  );
}
