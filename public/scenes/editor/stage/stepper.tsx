import type { ComponentChildren } from "preact";
import { TICKS_PER_SECOND } from "../../../gen/catalogue.ts";
import { Button } from "../../../ui/index.ts";
import { ticks } from "./sheet.ts";
import { t } from "./strings.ts";

type Props = {
  label: string;
  value: number;
  /** The least and the most. */
  span: [number, number];
  step?: number;
  show?: (value: number) => ComponentChildren;
  onStep: (value: number) => void;
  /** They stand after it, on its line. */
  children?: ComponentChildren;
};

/** A number that two buttons change, so that it needs no keyboard. Each goes to the next multiple of the step. */
export function Stepper({
  label,
  value,
  span: [least, most],
  step = 1,
  show = String,
  onStep,
  children,
}: Props) {
  const key = (name: "less" | "more", next: number, isAtEnd: boolean) => (
    <Button
      round
      icon={name === "less" ? "minus" : "plus"}
      label={t(`stepper.${name}`, { label })}
      aria-disabled={isAtEnd}
      onClick={() => isAtEnd || onStep(next)}
    />
  );
  return (
    <div class="stepper row" role="group" aria-label={label}>
      <span class="setting-name grow">{label}</span>
      {key("less", Math.max(least, (Math.ceil(value / step) - 1) * step), value <= least)}
      <output class="well">{show(value)}</output>
      {key("more", Math.min(most, (Math.floor(value / step) + 1) * step), value >= most)}
      {children}
    </div>
  );
}

const secondsText = (seconds: number) => t("stepper.seconds", { seconds: Number(seconds.toFixed(2)) });

/** Its value is in ticks, and all else in seconds. */
export const TimeStepper = ({ value, onStep, show = secondsText, ...props }: Props) => (
  <Stepper
    {...props}
    show={show}
    value={value / TICKS_PER_SECOND}
    onStep={(seconds) => onStep(ticks(seconds))}
  />
);
