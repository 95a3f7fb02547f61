import { characterIds } from "../../../gen/catalogue.ts";
import { LEVELS } from "../../../store/index.ts";
import { levelName } from "../../../strings/index.ts";
import { Choice, Dialog, type DialogProps, FacePicture } from "../../../ui/index.ts";
import { TwoLanguages } from "../fields.tsx";
import { LINE_CHARS, NAME_CHARS } from "../map-text.ts";
import type { TabProps } from "./goal-tab.tsx";
import { t } from "./strings.ts";

const SPEECH = ["called", "greets", "gloats", "yields"] as const;

/** Who the rival is, how well it plays, and what it says. */
export function RivalDialog({ editor, stage, onClose }: TabProps & DialogProps) {
  if (!stage.rival) return null;
  const [cell, character, level] = stage.rival;
  return (
    <Dialog class="editor-rival" title={t("rival.title")} onClose={onClose}>
      <Choice
        label={t("rival.character")}
        options={characterIds}
        value={character}
        show={(id) => (
          <>
            <FacePicture class="rival-face" character={id} colour={0} />
            <span class="unseen">{t(`character.${id}`)}</span>
          </>
        )}
        onChoose={(id) => editor.changeStage({ rival: [cell, id, level] })}
      />
      <Choice
        label={t("rival.level")}
        options={LEVELS}
        value={level}
        show={levelName}
        onChoose={(id) => editor.changeStage({ rival: [cell, character, id] })}
      />
      {SPEECH.map((heading) => (
        <TwoLanguages
          label={t(`rival.${heading}`)}
          longest={heading === "called" ? NAME_CHARS : LINE_CHARS}
          value={stage[heading]}
          onType={(lines) => editor.changeStage({ [heading]: lines }, heading)}
        />
      ))}
    </Dialog>
  );
}
