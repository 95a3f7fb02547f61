// The sea chart.

import { closeAdventure, startStage } from "../../app/index.ts";
import { STAGE_ORDER } from "../../gen/catalogue.ts";
import { isOpen } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button } from "../../ui/index.ts";

export function Adventure() {
  const open = STAGE_ORDER.flatMap(({ stages }) => stages).filter((id) => isOpen(id, 1));
  return (
    <main class="scene">
      <Button label={t("result.to-lobby")} onClick={closeAdventure} />
      {open.map((id) => (
        <Button label={id} onClick={() => startStage(id, 1)} />
      ))}
    </main>
  );
}
