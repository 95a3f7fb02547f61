import { sendChat, typeChat } from "../../app/index.ts";
import type { ChatLine } from "../../gen/types.js";
import { colourOf, isHeard, page, visit } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button, DialogButton, Field, shades, submitText } from "../../ui/index.ts";
import { Emotes } from "./emotes.tsx";
import { Muting } from "./muting.tsx";

function Line({ line }: { line: ChatLine }) {
  const { room } = visit;
  const speaker = room?.members.find(({ id }) => line.kind === "said" && id === line.member);
  const colour = room && speaker && speaker.seat !== null ? colourOf(room, speaker.seat, speaker.team) : null;
  if (!isHeard(line)) return null;
  if (line.kind !== "said") return <p class="chat-event">{t(`chat.${line.kind}`, line)}</p>;
  return (
    <p style={colour === null ? undefined : shades(colour)}>
      <bdi class="chat-speaker">{t("chat.said", line)}</bdi>
      <bdi>{line.text}</bdi>
    </p>
  );
}

export function ChatLog() {
  return (
    <div class="chat-log well scrolls" role="log" tabindex={0} aria-label={t("chat.log")}>
      <div>
        {visit.chat.map(({ id, line }) => (
          <Line key={id} line={line} />
        ))}
      </div>
    </div>
  );
}

export function Chat({ placeholder }: { placeholder: string }) {
  return (
    <section class="chat column" aria-label={t("chat.title")}>
      <ChatLog />
      <Emotes />
      <form class="chat-form" onSubmit={submitText(sendChat)}>
        <DialogButton round class="dark" icon="hush" label={t("muting.title")} dialog={Muting} />
        <Field
          data-chat-input
          value={page.draft}
          onInput={(event) => typeChat(event.currentTarget.value)}
          label={t("chat.title")}
          placeholder={placeholder}
          enterkeyhint="send"
        />
        <Button round type="submit" icon="send" label={t("chat.send")} />
      </form>
    </section>
  );
}
