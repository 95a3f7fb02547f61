import { useState } from "preact/hooks";
import { keepMap, stayOnResult } from "../../app/index.ts";
import { writeMap } from "../../gen/wasm/bubble_page.js";
import { visit } from "../../store/index.ts";
import { Button } from "../../ui/index.ts";
import { t } from "../storage/strings.ts";

/** A surprise map comes only once, unless it is put on the shelf. */
export function KeepSurprise() {
  const [kept, setKept] = useState(false);
  const map = visit.room?.settings.map.kind === "surprise" && visit.match?.map;
  if (!map) return null;
  const keep = async () => {
    stayOnResult();
    setKept(await keepMap(writeMap(JSON.stringify(map)), map));
  };
  return (
    <Button
      class="purple"
      icon={kept ? "check" : "star"}
      label={t(kept ? "keep.done" : "keep.map")}
      onClick={keep}
    />
  );
}
