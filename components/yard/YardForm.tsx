"use client";

import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { useFormStatus } from "react-dom";
import { Form, FormMessage, useRefusal } from "@/components/ui/Form";
import { Hidden as HiddenFields } from "@/components/ui/Hidden";
import { Prompt } from "@/components/voice/Prompt";

/** Why a form was refused, on a ground that it can be read on. */
export function YardMessage({ className }: { className?: string }): ReactNode {
  return (
    <div className={clsx("rounded-xl bg-white text-left empty:hidden", className)}>
      <FormMessage />
      <Prompt text={useRefusal() ?? null} />
    </div>
  );
}

/** Pulses while its form is on its way, so that a tap is answered at once. */
export function Send({ className, ...props }: ComponentProps<"button">): ReactNode {
  const { pending } = useFormStatus();
  return <button type="submit" className={clsx(className, pending && "animate-pulse")} {...props} />;
}

interface ActionButtonProps extends Pick<ComponentProps<typeof Form>, "action"> {
  fields?: Record<string, string>;
  className: string;
  formClassName?: string;
  children: ReactNode;
}

/** A form that is one button. */
export function ActionButton(props: ActionButtonProps): ReactNode {
  const { action, fields = {}, className, formClassName, children } = props;
  return (
    <Form action={action} className={clsx("flex flex-col gap-2", formClassName)}>
      <HiddenFields {...fields} />
      <Send className={className}>{children}</Send>
      <YardMessage />
    </Form>
  );
}

/** @public */
export function Hidden({ fields }: { fields: Record<string, string> }): ReactNode {
  // Called, because JSX would swallow a field named "key".
  return HiddenFields(fields);
}
