import type { ComponentProps } from "preact";

/** A line to type in. Other props go to the element. */
export const Field = ({ label, ...attributes }: ComponentProps<"input"> & { label: string }) => (
  <input class="field" aria-label={label} autocomplete="off" {...attributes} />
);

/** A field for a code or a link, which says what it wants in itself. */
export const CodeField = ({ label, capitals }: { label: string; capitals: "off" | "characters" }) => (
  <Field label={label} placeholder={label} autocapitalize={capitals} spellcheck={false} enterkeyhint="go" />
);

/** The submit handler of a form with one text field. The field empties if `use` returns true. */
export const submitText = (use: (text: string) => unknown) => (event: SubmitEvent) => {
  event.preventDefault();
  const field = (event.currentTarget as HTMLFormElement).querySelector("input");
  if (field && use(field.value) === true) field.value = "";
};
