import type { ComponentChildren } from "preact";

type ChoiceProps<T> = {
  label: string;
  options: readonly T[];
  show: (option: T) => ComponentChildren;
  value: T;
  onChoose: (option: T) => void;
  disabled?: boolean;
};

/** One of a few options, all in view. */
export function Choice<T>({ label, options, show, value, onChoose, disabled = false }: ChoiceProps<T>) {
  const keys = options.map((option) => (
    <button
      type="button"
      class="choice-key"
      aria-pressed={option === value}
      disabled={disabled}
      onClick={() => onChoose(option)}
    >
      {show(option)}
    </button>
  ));
  return (
    <div class="choice" role="group" aria-label={label}>
      {keys}
    </div>
  );
}

type NamedProps<T> = ChoiceProps<T> & { class?: string; children?: ComponentChildren };

/** A choice with its label before it, and any children after it. */
export function NamedChoice<T>({ class: classes = "", children, ...props }: NamedProps<T>) {
  return (
    <div class={`setting ${classes}`}>
      <span class="setting-name" aria-hidden="true">
        {props.label}
      </span>
      <Choice {...props} />
      {children}
    </div>
  );
}
