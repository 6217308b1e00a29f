import clsx from "clsx";
import { memo, type ReactNode } from "react";

/** G19, G28: how far a run has got, with one small card for each target. */
export const Progress = memo(function Progress({ made, of }: { made: number; of: number }): ReactNode {
  return (
    <div
      role="progressbar"
      aria-label="Targets made"
      aria-valuenow={made}
      aria-valuemax={of}
      aria-valuetext={`${made} of ${of}`}
      className="mx-auto flex w-full max-w-140 flex-col items-center justify-center gap-1.5 [grid-area:rivals]"
    >
      <p className="font-display text-[1.15em] leading-none font-semibold">
        {made} of {of} made in this game
      </p>
      <div className="flex w-full justify-center gap-0.5">
        {Array.from({ length: of }, (_, index) => (
          <span
            key={index}
            className={clsx(
              "h-6 max-w-4.5 flex-1 rounded-sm border transition-colors duration-500",
              index < made ? "border-gold bg-gold forced-colors:bg-[CanvasText]" : "border-chalk/50",
            )}
          />
        ))}
      </div>
    </div>
  );
});
