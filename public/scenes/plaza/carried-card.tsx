// The card of a map that has come in its link. It needs no server.

import { reportOn } from "../../app/index.ts";
import { Refusal } from "../../storage/packing.ts";
import { currentLanguage, mapName } from "../../strings/index.ts";
import { useDownload } from "../../ui/index.ts";
import { readMapLink, writeMapLink } from "../editor/map-text.ts";
import { MakerLine, MapCard, ShareButton, ToSquare } from "./map-card.tsx";
import { Signpost } from "./signpost.tsx";

/** `path` is the link again, without whatever a chat has added to it. */
async function read(link: string): Promise<{ text?: string; path?: string; refusal?: string }> {
  try {
    const text = await readMapLink(link);
    return { text, path: await writeMapLink(text, "") };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

export function CarriedCard({ link }: { link: string }) {
  const { text, path = "", refusal } = useDownload(() => read(link), [currentLanguage()]).value ?? {};
  if (refusal)
    return (
      <Signpost role="alert" text={refusal}>
        <ToSquare isMain />
      </Signpost>
    );
  if (!text) return null;
  const { sheet, maker } = reportOn(text);
  if (!sheet) return null;
  const name = mapName(sheet);
  return (
    <MapCard
      text={text}
      sheet={sheet}
      choice={{ kind: "custom", text }}
      name={name}
      maker={<MakerLine name={maker} />}
    >
      <ShareButton name={name} path={path} />
    </MapCard>
  );
}
