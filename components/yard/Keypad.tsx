import clsx from "clsx";
import { Check, Delete } from "lucide-react";
import { memo, type ComponentProps, type ReactNode } from "react";
import { useSteady } from "@/lib/client/use-steady";

interface KeypadKeyProps extends ComponentProps<"button"> {
  /** The key that hands the answer in. */
  main?: boolean;
}

/** One key, for screens that set more keys beside the keypad. */
export function KeypadKey({ main, className, ...props }: KeypadKeyProps): ReactNode {
  return (
    <button
      type="button"
      className={clsx(
        "flex min-h-11 min-w-11 items-center justify-center rounded-xl font-display leading-none font-semibold select-none",
        "shadow-[0_2px_0_rgb(0_0_0/0.25)]",
        "active:translate-y-0.5 active:shadow-none forced-colors:border",
        main ? "bg-[#8fe3ab] text-ink" : "bg-chalk/15 text-chalk hover:bg-chalk/25 active:bg-chalk/35",
        className,
      )}
      {...props}
    />
  );
}

interface KeypadProps {
  onDigit: (digit: string) => void;
  onDelete: () => void;
  onEnter: () => void;
  /** Dims the keys while there is nothing to enter. They keep their place and their focus, and do nothing. */
  idle?: boolean;
  /** Three keys across like a telephone, or six across in two rows where height is short. */
  shape?: "phone" | "wide";
  /** Sets the size: the keys fill it, and their numerals follow its font size. */
  className?: string;
}

const KEYS = {
  phone: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "delete", "0", "enter"],
  wide: ["1", "2", "3", "4", "5", "delete", "6", "7", "8", "9", "0", "enter"],
};

interface KeysProps extends Pick<KeypadProps, "idle" | "className"> {
  shape: keyof typeof KEYS;
  press: (key: string) => void;
}

const Keys = memo(function Keys({ idle, shape, className, press }: KeysProps): ReactNode {
  return (
    <div
      role="group"
      aria-label="Keypad"
      className={clsx(
        "grid auto-rows-fr gap-1.5",
        shape === "phone" ? "grid-cols-3" : "grid-cols-6",
        idle && "opacity-45",
        className,
      )}
    >
      {KEYS[shape].map((key) => (
        <KeypadKey key={key} main={key === "enter"} aria-disabled={idle} onClick={() => press(key)}>
          {key === "delete" && <Delete role="img" aria-label="Delete" className="size-[1.1em]" />}
          {key === "enter" && <Check role="img" aria-label="Check" strokeWidth={3} className="size-[1.1em]" />}
          {key.length === 1 && key}
        </KeypadKey>
      ))}
    </div>
  );
});

/** Digits on the screen, so that a tablet's own keyboard never covers a game. */
export function Keypad({ onDigit, onDelete, onEnter, idle, shape = "phone", className }: KeypadProps): ReactNode {
  const press = useSteady((key: string): void => {
    if (idle) return;
    if (key === "delete") onDelete();
    else if (key === "enter") onEnter();
    else onDigit(key);
  });
  return <Keys idle={idle} shape={shape} className={className} press={press} />;
}
