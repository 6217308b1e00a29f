import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

const TONES = {
  /** The one main action on a screen. */
  gold: "bg-gold text-ink shadow-[0_4px_0_#a87f12] active:translate-y-1 active:shadow-none",
  chalk: "border-2 border-chalk/60 text-chalk hover:bg-chalk/10 active:bg-chalk/25",
  /** Help that is offered. */
  sky: "bg-sky text-ink shadow-[0_4px_0_#4f93ad] active:translate-y-1 active:shadow-none",
  bare: "text-chalk underline decoration-chalk/50 underline-offset-4 hover:bg-chalk/10",
};

type Tone = keyof typeof TONES;

/** The look of a yard button, for links too. */
export function yardButtonClass(tone: Tone = "chalk", className?: string): string {
  return clsx(
    "inline-flex min-h-(--tap) min-w-(--tap) items-center justify-center gap-2 rounded-2xl px-4 font-display font-semibold select-none",
    "disabled:opacity-45 aria-disabled:opacity-45 early:[&>svg]:size-8",
    TONES[tone],
    className,
  );
}

interface YardButtonProps extends ComponentProps<"button"> {
  tone?: Tone;
  /** Its move is on its way, so a chalk button stays pressed until the server answers. */
  sending?: boolean;
}

export function YardButton({ tone, sending, className, ...props }: YardButtonProps): ReactNode {
  return (
    <button type="button" className={yardButtonClass(tone, clsx(className, sending && "bg-chalk/25!"))} {...props} />
  );
}
