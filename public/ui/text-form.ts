/** The submit handler of a form with one text field. The field empties if `use` returns true. */
export const submitText = (use: (text: string) => unknown) => (event: SubmitEvent) => {
  event.preventDefault();
  const field = (event.currentTarget as HTMLFormElement).querySelector("input");
  if (field && use(field.value) === true) field.value = "";
};
