import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Doorway } from "@/components/desk/Doorway";
import { ButtonLink } from "@/components/ui/Button";
import { Field } from "@/components/ui/Field";
import { Form, FormMessage } from "@/components/ui/Form";
import { PasswordField } from "@/components/ui/PasswordField";
import { SubmitButton } from "@/components/ui/SubmitButton";
import { MIN_PASSWORD_LENGTH } from "@/lib/server/auth/teachers";
import { isClaimed, isSetupToken } from "@/lib/server/school/setup";
import { claim } from "./actions";

export const metadata: Metadata = { title: "Set up" };

export default async function SetupPage(props: {
  searchParams: Promise<{ token?: string | string[] }>;
}): Promise<ReactNode> {
  const { token } = await props.searchParams;
  if (await isClaimed()) {
    return (
      <Doorway
        title="Numberyard is already set up"
        lead="The set-up link works only once. Sign in with the email and password that were chosen then."
      >
        <ButtonLink href="/sign-in" tone="primary" className="w-full">
          Sign in
        </ButtonLink>
      </Doorway>
    );
  }
  if (typeof token !== "string" || !(await isSetupToken(token))) {
    return (
      <Doorway
        title={token ? "That set-up link is out of date" : "Numberyard is not set up yet"}
        lead="Look in the window where Numberyard was started, and open the set-up link printed there. Each start prints a new one, until the first teacher’s account has been made."
      />
    );
  }
  return (
    <Doorway
      title="Welcome"
      lead="Make the first teacher’s account. You will also be the administrator. Your details stay on this server."
    >
      <Form action={claim} className="space-y-4">
        <input type="hidden" name="token" value={token} />
        <Field label="Your name" name="name" autoComplete="name" required />
        <Field label="Email" name="email" inputMode="email" autoCapitalize="none" autoComplete="username" required />
        <PasswordField
          label="Password"
          name="password"
          autoComplete="new-password"
          help={`At least ${MIN_PASSWORD_LENGTH} characters.`}
          required
        />
        <FormMessage />
        <SubmitButton className="mt-2 w-full">Make my account</SubmitButton>
      </Form>
    </Doorway>
  );
}
