// The operator's side of the Map Plaza: its lists, its switch, and who is barred.

import { useEffect, useRef, useState } from "preact/hooks";
import type { ModerationCall, ModerationList, ModerationOrder, ModerationView } from "../../gen/types.js";
import type { Answer } from "../../net/api.ts";
import type { Trouble } from "../../store/trouble.ts";
import { troubleText } from "../../strings/index.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Heading } from "./figures.tsx";
import { Confirm, Line } from "./orders.tsx";
import { OrderButton, PlazaRow, type Question } from "./plaza-row.tsx";
import { words } from "./strings.ts";

const LISTS: ModerationList[] = ["reported", "waiting", "hidden", "featured", "new"];

type Place = { list: ModerationList; after?: string };
type Send = (call: ModerationCall) => Promise<Answer<ModerationView>>;
/** The last order, if it can be undone, and the name of its map or maker. */
type Done = { order: Extract<ModerationOrder, { type: "hide" | "feature" | "bar" }>; name: string };

const failureText = (trouble: Trouble) =>
  trouble === "not-found" || trouble === "out-of-turn" || trouble === "malformed"
    ? words(`plaza.${trouble}`)
    : troubleText(trouble);

/** A list changes only when the operator asks, so that no map slides under a press that was meant for another. */
function useModeration(send: Send) {
  const [shown, show] = useState<Place & { view: ModerationView }>();
  const [outcome, setOutcome] = useState<{ trouble?: Trouble; done?: Done }>({});
  const isBusy = useRef(false);

  async function go({ list, after }: Place, order?: ModerationOrder, name = "") {
    if (isBusy.current) return false;
    isBusy.current = true;
    const { value, trouble } = await send({ list, after, order });
    const isStale = trouble === "out-of-turn" || trouble === "not-found";
    const view = isStale ? (await send({ list, after })).value : value;
    isBusy.current = false;
    if (view) show({ list, after, view });
    const canUndo = order?.type === "hide" || order?.type === "feature" || order?.type === "bar";
    setOutcome(trouble ? { trouble } : canUndo && order.on ? { done: { order, name } } : {});
    return !trouble;
  }

  useEffect(() => void go({ list: "reported" }), []);
  return { shown, ...outcome, go };
}

export function Plaza({ send }: { send: Send }) {
  const { shown, trouble, done, go } = useModeration(send);
  const [question, ask] = useState<Question | null>(null);
  const failure = trouble && (
    <p class="notice" role="alert">
      {failureText(trouble)}
      {!shown && (
        <Button class="small" label={words("plaza.retry")} onClick={() => go({ list: "reported" })} />
      )}
    </p>
  );
  if (!shown) {
    return (
      <section class="panel admin-plaza">
        <Heading text={words("plaza")} />
        {failure || <span class="spinner" />}
      </section>
    );
  }
  const { list, after, view } = shown;
  const { needsApproval, rows, next, barred } = view;
  const give = (order: ModerationOrder, name?: string) => go(shown, order, name);
  const title = (list: ModerationList) => {
    const count = list === "reported" || list === "waiting" ? view[list] : 0;
    return (
      <>
        {words(`list.${list}`)}
        {count > 0 && <span class="tag red">{count}</span>}
      </>
    );
  };
  const byLink = (type: "hide" | "feature") => (
    <Line
      label={words(`link.${type}`)}
      action={words(type)}
      onSubmit={(id) => give({ type, id, on: true }, id)}
    />
  );
  return (
    <section class="panel admin-plaza">
      <Heading text={words("plaza")} note={words("plaza.count", { count: view.published })} />
      <p class="row well">
        <span class="grow">{words(needsApproval ? "approval.on" : "approval.off")}</span>
        <OrderButton
          class={needsApproval ? "green" : "gold"}
          label={words(needsApproval ? "approval.stop" : "approval.start")}
          onPress={() => give({ type: "require-approval", on: !needsApproval })}
        />
      </p>
      <Choice
        label={words("plaza.lists")}
        options={LISTS}
        value={list}
        show={title}
        onChoose={(list) => go({ list })}
      />
      {rows.length === 0 && <p class="well admin-blank">{words(`empty.${list}`)}</p>}
      {rows.length > 0 && (
        <ul class="admin-maps">
          {rows.map((row) => (
            <PlazaRow key={row.map.id} row={row} give={give} ask={ask} />
          ))}
        </ul>
      )}
      {(after || next) && (
        <div class="dialog-buttons">
          {after && <Button icon="rewind" label={words("plaza.first")} onClick={() => go({ list })} />}
          {next && (
            <Button icon="skip" label={words("plaza.next")} onClick={() => go({ list, after: next })} />
          )}
        </div>
      )}
      <div class="admin-maps">
        {byLink("hide")}
        {byLink("feature")}
      </div>
      {barred.map(({ id, name }) => (
        <p class="row well" key={id}>
          <span class="tag red">{words("barred")}</span>
          <bdi class="grow">{name}</bdi>
          <OrderButton
            class="green"
            label={words("unbar")}
            of={name}
            onPress={() => give({ type: "bar", maker: id, on: false })}
          />
        </p>
      ))}
      <div class="admin-outcome" role="status">
        {failure}
        {done && (
          <p class="notice">
            <bdi>{words(`done.${done.order.type}`, { name: done.name })}</bdi>
            <OrderButton
              icon="undo"
              label={words("undo")}
              onPress={() => give({ ...done.order, on: false })}
            />
          </p>
        )}
      </div>
      {question && (
        <Confirm
          title={words(question.order.type)}
          warning={words(`sure-${question.order.type}`, { name: question.name })}
          refusal={words("cancel")}
          onAgree={() => give(question.order, question.name)}
          onClose={() => ask(null)}
        />
      )}
    </section>
  );
}
