import { importAfresh } from "../store/downloads.ts";
import { Missing, useDownload } from "./download.tsx";

/** The encoder loads only when a code is first shown. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const { value: modules = [[]], failures } = useDownload(async () => {
    const { encode } = await importAfresh(() => import("uqr"));
    return encode(text, { border: 3 }).data;
  }, [text]);
  if (failures > 0) return <Missing part="qr-code" />;
  const path = modules.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr-code" role="img" aria-label={label} viewBox={`0 0 ${modules.length} ${modules.length}`}>
      <path d={path} />
    </svg>
  );
}
