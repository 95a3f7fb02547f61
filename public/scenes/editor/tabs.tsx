// The tabs of the panel: a map has its tiles, and a stage has the rest.

import { Choice } from "../../ui/index.ts";
import type { Tab } from "./brushes.tsx";
import { ClassicNote } from "./checks.tsx";
import { Palette, Pens } from "./palette.tsx";
import { Arenas } from "./stage/arenas.tsx";
import { GoalTab } from "./stage/goal-tab.tsx";
import { ItemsTab } from "./stage/items-tab.tsx";
import { MonstersTab } from "./stage/monsters-tab.tsx";
import { RulesTab } from "./stage/rules-tab.tsx";
import { t } from "./stage/strings.ts";
import type { EditorState } from "./state.ts";

export function TabBar({ editor }: { editor: EditorState }) {
  const name = (tab: Tab) => t(tab === "goal" && !editor.file.stage ? "tab.make-stage" : `tab.${tab}`);
  return (
    <div class="editor-tabs">
      <Choice
        label={t("tab.title")}
        options={editor.tabs}
        value={editor.tab}
        show={name}
        onChoose={(tab) => editor.look({ tab })}
      />
    </div>
  );
}

export function TabPage({ editor }: { editor: EditorState }) {
  const { tab, file } = editor;
  if (tab === "goal") return <GoalTab editor={editor} />;
  if (tab !== "tiles" && file.stage) {
    const Page = { monsters: MonstersTab, items: ItemsTab, rules: RulesTab }[tab];
    return <Page editor={editor} stage={file.stage} />;
  }
  return (
    <>
      {file.stage && <Arenas editor={editor} stage={file.stage} />}
      <Palette editor={editor} />
      <Pens editor={editor} />
      <ClassicNote editor={editor} />
    </>
  );
}
