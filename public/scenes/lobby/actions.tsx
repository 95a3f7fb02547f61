import {
  changeSettings,
  createRoom,
  joinRoom,
  openChallenge,
  openEditor,
  openLessons,
  openReplay,
  quickJoin,
  startPractice,
} from "../../app/index.ts";
import { PRACTICE_LEVELS, page, user } from "../../store/index.ts";
import { levelName, t } from "../../strings/index.ts";
import { Button, Choice, CodeField, currentLayout, submitText } from "../../ui/index.ts";

type GroupProps = { onOpen: (dialog: "clubs" | "cup") => void };

/** They move when a tablet is turned, so the lobby holds their dialogs, with whatever has been typed there. */
export const GroupButtons = ({ onOpen }: GroupProps) => (
  <>
    <Button
      class="green lobby-clubs"
      icon="shield"
      label={t("lobby.clubs")}
      aria-haspopup="dialog"
      onClick={() => onOpen("clubs")}
    />
    <Button
      class="red lobby-cup"
      icon="trophy"
      label={t("lobby.cup")}
      aria-haspopup="dialog"
      onClick={() => onOpen("cup")}
    />
  </>
);

/** Every way from the lobby into a game. */
export function Actions({ onOpen }: GroupProps) {
  const { busy } = page;
  return (
    <div class="lobby-actions">
      <Button
        class="gold big"
        icon="bolt"
        label={t("lobby.quick")}
        data-main
        aria-busy={busy === "quick-join"}
        onClick={quickJoin}
      />
      <Button
        class="green big"
        icon="plus"
        label={t("lobby.create")}
        aria-busy={busy === "create"}
        onClick={createRoom}
      />
      <div class="lobby-practice">
        <Button
          class="purple big"
          icon="bot"
          label={t("lobby.practice")}
          aria-busy={busy === "practice"}
          onClick={() => startPractice()}
        />
        <Choice
          label={t("lobby.level")}
          options={PRACTICE_LEVELS}
          show={levelName}
          value={user.settings.level}
          onChoose={(level) => changeSettings({ level })}
        />
      </div>
      <form class="lobby-code row" onSubmit={submitText(joinRoom)}>
        <CodeField label={t("lobby.code")} capitals="characters" />
        <Button type="submit" label={t("lobby.join")} aria-busy={busy === "join"} />
      </form>
      {currentLayout() !== "wide" && <GroupButtons onOpen={onOpen} />}
      <Button class="lobby-lessons" icon="flag" label={t("lobby.lessons")} onClick={openLessons} />
      <div class="lobby-extras">
        <Button class="dark" icon="map" label={t("lobby.editor")} onClick={() => openEditor()} />
        <Button class="dark" icon="film" label={t("lobby.replay")} onClick={() => openReplay()} />
        <Button
          class="gold lobby-daily"
          icon="star"
          label={t("lobby.daily")}
          aria-haspopup="dialog"
          onClick={() => openChallenge()}
        />
      </div>
    </div>
  );
}
