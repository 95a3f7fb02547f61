import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./icon.tsx";

/** Other props go to the element. */
export type ButtonProps = ComponentProps<"button"> & {
  label: string;
  icon?: IconName;
  /** It shows only its icon, and keeps the label as its name. */
  round?: boolean;
  /** A tone (gold, green, red, purple, dark) and a size (big, small). */
  class?: string;
};

export function Button({ label, icon, round = false, class: classes = "", ...attributes }: ButtonProps) {
  const naming = round ? { "aria-label": label, title: label } : {};
  return (
    <button type="button" class={`button ${round ? "round" : ""} ${classes}`} {...naming} {...attributes}>
      {icon && <Icon name={icon} />}
      {!round && <span>{label}</span>}
    </button>
  );
}

/** Closes, declines or removes something. */
export const CrossButton = (props: ButtonProps) => <Button round class="red" icon="cross" {...props} />;
