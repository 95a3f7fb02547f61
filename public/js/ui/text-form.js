/**
 * The submit handler of a form with one text field. The field empties if `use` returns true.
 * @param {(text: string) => unknown} use
 */
export const submitText = (use) => (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  const field = /** @type {HTMLFormElement} */ (event.currentTarget).querySelector("input");
  if (field && use(field.value) === true) field.value = "";
};
