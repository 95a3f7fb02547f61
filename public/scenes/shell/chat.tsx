import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { sendChat, typeChat } from "../../app/index.ts";
import type { ChatLine } from "../../gen/types.js";
import { keyLabel, secondKeys } from "../../input/index.ts";
import { colourOf, currentScene, isHeard, page, user, visit } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button, CrossButton, DialogButton, Field, Sentence, shades, submitText } from "../../ui/index.ts";
import { Emotes } from "./emotes.tsx";
import { Muting } from "./muting.tsx";

function Line({ line }: { line: ChatLine }) {
  const { room } = visit;
  const speaker = room?.members.find(({ id }) => line.kind === "said" && id === line.member);
  const colour = room && speaker && speaker.seat !== null ? colourOf(room, speaker.seat, speaker.team) : null;
  if (!isHeard(line)) return null;
  if (line.kind !== "said")
    return (
      <p class="chat-event">
        <Sentence text={t(`chat.${line.kind}`, line)} names={"name" in line ? [line.name] : []} />
      </p>
    );
  return (
    <p style={colour === null ? undefined : shades(colour)}>
      <bdi class="chat-speaker" translate={false}>
        {t("chat.said", line)}
      </bdi>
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

/** In a match a second player at the keyboard keeps their keys. If those are letters, no line could be typed. */
const areLettersTaken = () =>
  currentScene() === "match" &&
  visit.sofa.some(({ source }) => source === "keys") &&
  Object.values(secondKeys(user.settings.keys)).some((code) => /^\p{L}$/u.test(keyLabel(code)));

function ChatForm({ placeholder }: { placeholder: string }) {
  const quiet = visit.room?.settings.quiet;
  const disabled = quiet || areLettersTaken();
  return (
    <form class="chat-form" onSubmit={submitText(sendChat)}>
      <DialogButton round class="dark" icon="hush" label={t("muting.title")} dialog={Muting} />
      <Field
        data-chat-input
        value={quiet ? "" : page.draft}
        onInput={(event) => typeChat(event.currentTarget.value)}
        label={t("chat.title")}
        placeholder={disabled ? t(quiet ? "chat.off" : "chat.after-match") : placeholder}
        disabled={disabled}
        enterkeyhint="send"
      />
      <Button round type="submit" icon="send" label={t("chat.send")} disabled={disabled} />
    </form>
  );
}

/** @param children what lies over the log */
export function Chat({ placeholder, children }: { placeholder: string; children?: ComponentChildren }) {
  return (
    <section class="chat column" aria-label={t("chat.title")}>
      {children}
      <ChatLog />
      <Emotes />
      <ChatForm placeholder={placeholder} />
    </section>
  );
}

/** Over the result, which has no chat of its own, for whoever was typing when it came. */
export function CarriedChat() {
  const [wasTyping] = useState(page.typing);
  const [isClosed, setClosed] = useState(false);
  if (!wasTyping || isClosed) return null;
  return (
    <section class="carried-chat column panel" aria-label={t("chat.title")}>
      <div class="row">
        <ChatLog />
        <CrossButton class="red small" label={t("close")} onClick={() => setClosed(true)} />
      </div>
      <ChatForm placeholder={t("chat.placeholder")} />
    </section>
  );
}
