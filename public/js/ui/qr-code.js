import { html, useEffect, useState } from "../../gen/vendor/ui.js";

/**
 * The encoder loads only when a code is first shown. Without it the square stays blank.
 * @param {{text: string, label: string}} props
 */
export function QrCode({ text, label }) {
  const [modules, setModules] = useState(/** @type {boolean[][]} */ ([[]]));
  useEffect(() => {
    import("../../gen/vendor/uqr.js").then(
      ({ encode }) => setModules(encode(text, { border: 3 }).data),
      console.error,
    );
  }, [text]);
  const path = modules.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return html`
    <svg class="qr-code" role="img" aria-label=${label} viewBox="0 0 ${modules.length} ${modules.length}">
      <path d=${path} />
    </svg>
  `;
}
