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

/** A choice with its label beside it. */
export function NamedChoice<T>(props: ChoiceProps<T>) {
  return (
    <div class="setting">
      <span class="setting-name" aria-hidden="true">
        {props.label}
      </span>
      <Choice {...props} />
    </div>
  );
}
