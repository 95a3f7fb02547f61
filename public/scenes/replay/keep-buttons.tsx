import type { StoredReplay } from "../../storage/database.ts";
import { isSameReplay, listReplays, putReplay, starReplay } from "../../storage/replay-shelf.ts";
import type { ReplayFile } from "../../store/index.ts";
import { Button } from "../../ui/index.ts";
import { useAttempt } from "../sharing/files.tsx";
import { Refused } from "../sharing/refused.tsx";
import { saveReplay } from "../sharing/saving.ts";
import { useShelf } from "../sharing/use-shelf.ts";
import { t } from "./strings.ts";

/** @param replay with no `id` if it is not on the shelf */
export function StarAndSave({
  replay,
  onSave,
}: {
  replay: StoredReplay | Omit<StoredReplay, "id" | "starred">;
  onSave: () => void;
}) {
  const { refusal, attempt, forget } = useAttempt();
  const starred = "id" in replay && replay.starred;
  const toggle = () =>
    attempt(() => (starred ? putReplay({ ...replay, starred: false }) : starReplay(replay)));
  return (
    <>
      <Button
        round
        class={`star ${starred ? "gold" : "dark"}`}
        icon="star"
        label={t("replay.star")}
        aria-pressed={starred}
        onClick={toggle}
      />
      <Button round class="green" icon="download" label={t("result.save")} onClick={onSave} />
      <Refused title={t("shelf.failed")} refusal={refusal} onClose={forget}>
        <Button class="green" icon="download" label={t("risk.save")} onClick={onSave} />
      </Refused>
    </>
  );
}

/** The viewer's, for a replay from anywhere. */
export function KeepButtons({ file }: { file: ReplayFile }) {
  const kept = useShelf(listReplays).things?.find((replay) => isSameReplay(replay, file));
  return <StarAndSave replay={kept ?? file} onSave={() => saveReplay(file)} />;
}
