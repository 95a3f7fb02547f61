/** @import { ComponentChildren } from "../../gen/vendor/ui.js" */

import { html } from "../../gen/vendor/ui.js";

/**
 * @template T
 * @typedef {object} ChoiceProps
 * @property {string} label
 * @property {readonly T[]} options
 * @property {(option: T) => ComponentChildren} show
 * @property {T} value
 * @property {(option: T) => void} onChoose
 * @property {boolean} [disabled]
 */

/**
 * One of a few options, all in view.
 * @template T
 * @param {ChoiceProps<T>} props
 */
export function Choice({ label, options, show, value, onChoose, disabled = false }) {
  const keys = options.map(
    (option) => html`
      <button type="button" class="choice-key" aria-pressed=${option === value} disabled=${disabled}
        onClick=${() => onChoose(option)}>${show(option)}</button>
    `,
  );
  return html`<div class="choice" role="group" aria-label=${label}>${keys}</div>`;
}

/**
 * A choice with its label beside it.
 * @template T
 * @param {ChoiceProps<T>} props
 */
export function NamedChoice(props) {
  return html`
    <div class="setting">
      <span class="setting-name" aria-hidden="true">${props.label}</span>
      <${Choice} ...${props} />
    </div>
  `;
}
