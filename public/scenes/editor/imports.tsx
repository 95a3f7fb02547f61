// Maps from outside, for the editor and for the host of a room.

import type { ComponentChildren } from "preact";
import { loadPracticeWasm } from "../../app/index.ts";
import type { MapFile } from "../../gen/types.js";
import type { Handover } from "../../store/index.ts";
import { Button, CodeField, submitText } from "../../ui/index.ts";
import { readAnyMapLink } from "../plaza/links.ts";
import { FileButton } from "../sharing/files.tsx";
import { passOn } from "../sharing/routing.ts";
import { fileOf, readMapFile } from "./map-text.ts";
import { t } from "./strings.ts";

/** `use` is not called for a file that another activity has taken. */
export async function withMap(arrival: Handover, use: (file: MapFile) => unknown) {
  await loadPracticeWasm();
  if (typeof arrival === "string") await use(fileOf(await readAnyMapLink(arrival)));
  else if (!(await passOn(arrival, "map"))) await use(await readMapFile(arrival));
}

export function Imports({
  onArrival,
  children,
}: {
  onArrival: (arrival: Handover) => void;
  children?: ComponentChildren;
}) {
  return (
    <div class="map-imports">
      <FileButton class="green" label={t("open.file")} onFile={onArrival} />
      {children}
      <form class="row" onSubmit={submitText(onArrival)}>
        <CodeField label={t("open.link")} capitals="off" />
        <Button round type="submit" icon="link" label={t("open.use-link")} />
      </form>
    </div>
  );
}
