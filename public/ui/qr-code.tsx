import { useEffect, useState } from "preact/hooks";

/** The encoder loads only when a code is first shown. Without it the square stays blank. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const [modules, setModules] = useState<boolean[][]>([[]]);
  useEffect(() => {
    import("uqr").then(({ encode }) => setModules(encode(text, { border: 3 }).data), console.error);
  }, [text]);
  const path = modules.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr-code" role="img" aria-label={label} viewBox={`0 0 ${modules.length} ${modules.length}`}>
      <path d={path} />
    </svg>
  );
}
