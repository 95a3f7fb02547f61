// A boss's further boards, which are painted as the first one is.

import { bossIds } from "../../../gen/catalogue.ts";
import { Button, Choice, numbers } from "../../../ui/index.ts";
import { FLOOR, fitsAnArena, tileOf } from "../tiles.ts";
import type { TabProps } from "./goal-tab.tsx";
import { t } from "./strings.ts";

export function Arenas({ editor, stage: { arenas, monsters } }: TabProps) {
  if (arenas.length === 0) {
    const bare = (row: string) => row.replace(/./g, (glyph) => (fitsAnArena(tileOf(glyph)) ? glyph : FLOOR));
    const add = () => {
      const rows = editor.sheet.rows.map(bare);
      editor.changeStage({ arenas: [rows, rows] });
      editor.look({ arena: 1 });
    };
    const hasBoss = monsters.some(([, species]) => bossIds.includes(species));
    return hasBoss ? <Button class="green" icon="plus" label={t("arena.add")} onClick={add} /> : null;
  }
  return (
    <div class="stage-setting row">
      <Choice
        label={t("arena.title")}
        options={numbers(arenas.length + 1)}
        value={editor.arena}
        show={(index) => t("arena.number", { number: index + 1 })}
        onChoose={(arena) => editor.look({ arena })}
      />
      <Button
        round
        class="red"
        icon="trash"
        label={t("arena.remove")}
        onClick={() => editor.changeStage({ arenas: [] })}
      />
    </div>
  );
}
