/** @import { VNode } from "../../gen/vendor/ui.js" */

import { html, useState } from "../../gen/vendor/ui.js";
import { Button } from "./button.js";

/**
 * A button that opens a dialog. Other props go to the button.
 * @param {{dialog: (props: {onClose: () => void}) => VNode}} props
 */
export function DialogButton({ dialog, ...button }) {
  const [open, setOpen] = useState(false);
  return html`
    <${Button} aria-haspopup="dialog" onClick=${() => setOpen(true)} ...${button} />
    ${open && html`<${dialog} onClose=${() => setOpen(false)} />`}
  `;
}
