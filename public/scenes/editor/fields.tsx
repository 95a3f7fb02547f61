// The fields in which a map's words are typed.

import { useState } from "preact/hooks";
import { Field } from "../../ui/index.ts";
import { NAME_CHARS } from "./map-text.ts";
import { t } from "./strings.ts";

type Props<T> = { label: string; longest?: number; value: T; onType: (typed: NonNullable<T>) => void };

/** The `keyCode` of a key that an input method has taken. In Safari nothing else says so. */
const COMPOSING = 229;

/** Enter puts a phone's keyboard away, and leads to a dialog's main button without pressing it. */
function leaveOnEnter(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
  if (event.key !== "Enter" || event.keyCode === COMPOSING) return;
  event.preventDefault();
  const field = event.currentTarget;
  field.blur();
  field.closest("dialog")?.querySelector<HTMLElement>("[data-main]")?.focus();
}

export function NameField({
  label,
  placeholder = label,
  longest = NAME_CHARS,
  value,
  onType,
}: Props<string | null> & { placeholder?: string }) {
  return (
    <Field
      label={label}
      placeholder={placeholder}
      maxlength={longest}
      value={value ?? ""}
      enterkeyhint="done"
      onKeyDown={leaveOnEnter}
      onInput={({ currentTarget }) => onType(currentTarget.value)}
    />
  );
}

type Lines = [string, string];

/** A line that stands for both languages shows only in its own field. */
function parted([chinese, english]: Lines): Lines {
  if (chinese !== english) return [chinese, english];
  return /\p{Script=Han}/u.test(chinese) ? [chinese, ""] : ["", english];
}

/** Either may be left empty, and the other is then shown to everyone. It is for a dialog, where nothing else changes the value. */
export function TwoLanguages({ label, longest, value, onType }: Props<Lines>) {
  const [lines, setLines] = useState(() => parted(value));
  const field = (language: "chinese" | "english", line: string, typed: (text: string) => Lines) => (
    <NameField
      label={`${label} (${t(`editor.in-${language}`)})`}
      placeholder={t(`editor.in-${language}`)}
      longest={longest}
      value={line}
      onType={(text) => {
        setLines(typed(text));
        onType(typed(text));
      }}
    />
  );
  return (
    <div class="setting two-languages">
      <span class="setting-name" aria-hidden="true">
        {label}
      </span>
      {field("chinese", lines[0], (text) => [text, lines[1]])}
      {field("english", lines[1], (text) => [lines[0], text])}
    </div>
  );
}
