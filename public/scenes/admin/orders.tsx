import type { TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import type { Order, SiteStatus } from "../../gen/types.js";
import { Button } from "../../ui/button.tsx";
import { Dialog, type DialogProps } from "../../ui/dialog.tsx";
import { Heading } from "./figures.tsx";
import { words } from "./strings.ts";

/** `give` says whether the order was carried out. */
type Props = { status: SiteStatus; give: (order: Order) => Promise<boolean> };

/** A field and its button. What was typed stays until it has been taken. */
export function Line({
  label,
  action,
  type = "text",
  onSubmit,
}: {
  label: string;
  action: string;
  type?: "text" | "password";
  onSubmit: (text: string) => Promise<boolean> | boolean;
}) {
  const [busy, setBusy] = useState(false);
  const submit = async (event: TargetedSubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const field = event.currentTarget.elements[0] as HTMLInputElement;
    if (busy || !field.value.trim()) return;
    setBusy(true);
    if (await onSubmit(field.value.trim())) field.value = "";
    setBusy(false);
  };
  return (
    <form class="row" onSubmit={submit}>
      <input class="field" {...{ type: type as "text" }} aria-label={label} placeholder={label} />
      <Button type="submit" class="gold" label={action} aria-busy={busy} />
    </form>
  );
}

type Question = DialogProps & { title: string; warning: string; refusal: string; onAgree: () => unknown };

/** The question before an order that falls on people. Its title is also the answer that goes ahead. */
export function Confirm({ title, warning, refusal, onAgree, onClose }: Question) {
  const agree = () => {
    onClose();
    onAgree();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="dialog-text">{warning}</p>
      <div class="dialog-buttons">
        <Button class="red" label={title} onClick={agree} />
        <Button label={refusal} autofocus onClick={onClose} />
      </div>
    </Dialog>
  );
}

export function Orders({ status: { notice, maintenance }, give }: Props) {
  return (
    <section class="panel">
      <Heading text={words("orders")} />
      <Line
        label={words("notice")}
        action={words("post")}
        onSubmit={(text) => give({ type: "notice", text })}
      />
      <p class="row well">
        <bdi class="grow">{notice ?? words("no-notice")}</bdi>
        {notice && (
          <Button
            class="small"
            label={words("take-down")}
            onClick={() => give({ type: "notice", text: "" })}
          />
        )}
      </p>
      <p class="row well">
        <span class="grow">{words(maintenance ? "stopped" : "open")}</span>
        <Button
          class={maintenance ? "small green" : "small red"}
          label={words(maintenance ? "resume" : "stop")}
          onClick={({ detail }) => detail < 2 && give({ type: "maintenance", on: !maintenance })}
        />
      </p>
    </section>
  );
}

type Closing = Order & { type: "close" | "close-club" | "close-cup" };

const WARNINGS = { close: "sure", "close-club": "sure-club", "close-cup": "sure-cup" } as const;

const titleOf = ({ type, code }: Closing) => words(type === "close" ? "close-room" : type, { code });

export function Rooms({ status: { rooms }, give }: Props) {
  const [doomed, doom] = useState<Closing | null>(null);
  const ask = (type: Closing["type"]) => (code: string) => {
    doom({ type, code });
    return false;
  };
  return (
    <section class="panel">
      <Heading text={words("rooms")} note={rooms.length > 0 ? undefined : words("nobody")} />
      {rooms.map((room) => (
        <p class="row well" key={room.code}>
          <span class="grow admin-room">
            <b>{room.code}</b>
            {room.name && <bdi>{room.name}</bdi>}
            {room.private && <span class="tag">{words("private")}</span>}
            {room.playing && <span class="tag">{words("playing")}</span>}
            <small>
              {room.people.map((name) => (
                <bdi>{name}</bdi>
              ))}
            </small>
          </span>
          <Button
            class="small red"
            label={words("close")}
            aria-label={words("close-room", { code: room.code })}
            onClick={() => ask("close")(room.code)}
          />
          {(["club", "cup"] as const).map((kind) => {
            const code = room[kind];
            return (
              code && (
                <Button
                  class="small red"
                  label={words(`close-${kind}`)}
                  aria-label={words(`close-${kind}-of`, { code: room.code })}
                  onClick={() => ask(`close-${kind}`)(code)}
                />
              )
            );
          })}
        </p>
      ))}
      <Line label={words("code")} action={words("close")} onSubmit={ask("close")} />
      <Line label={words("club")} action={words("close-club")} onSubmit={ask("close-club")} />
      <Line label={words("cup")} action={words("close-cup")} onSubmit={ask("close-cup")} />
      {doomed && (
        <Confirm
          title={titleOf(doomed)}
          warning={words(WARNINGS[doomed.type])}
          refusal={words("keep")}
          onAgree={() => give(doomed)}
          onClose={() => doom(null)}
        />
      )}
    </section>
  );
}
