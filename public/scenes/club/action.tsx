// Doing something to a club: once however often it is pressed, after a question if it loses anything, and saying why it failed.

import { useRef, useState } from "preact/hooks";
import { textLimits } from "../../gen/wasm/bubble_page.js";
import { t as common } from "../../strings/index.ts";
import { Button, type ButtonProps, Dialog, type DialogProps } from "../../ui/index.ts";
import { type AnyTrouble, isTheServers, whyText } from "../sharing/kept.tsx";
import { refusalText } from "../shell/refusals.ts";
import { t } from "./strings.ts";

/** Gives what went wrong, if anything did. */
export type Action = () => Promise<AnyTrouble | null>;

export function useAction() {
  const [state, setState] = useState({ trouble: null as AnyTrouble | null, isBusy: false });
  // A second press may come before the next render.
  const isRunning = useRef(false);
  /** Says whether it was done. */
  async function run(action: Action) {
    if (isRunning.current) return false;
    isRunning.current = true;
    setState({ trouble: null, isBusy: true });
    const trouble = await action();
    isRunning.current = false;
    setState({ trouble, isBusy: false });
    return !trouble;
  }
  return { ...state, run };
}

function textOf(code: AnyTrouble) {
  if (!isTheServers(code)) return whyText(code);
  if (code === "empty-text") return t("found.nameless");
  if (code === "too-much-kept") return t("shelf.full");
  return refusalText({ code, limit: JSON.parse(textLimits()).roomName }, null);
}

/** A dialog covers the page's notices, so it says its own. */
export const TroubleLine = ({ trouble }: { trouble: AnyTrouble | null }) =>
  trouble && (
    <p class="club-trouble" role="alert" data-code={trouble}>
      {textOf(trouble)}
    </p>
  );

export const TroubleDialog = ({ trouble, onClose }: DialogProps & { trouble: AnyTrouble }) => (
  <Dialog title={common("interruption.title")} onClose={onClose}>
    <TroubleLine trouble={trouble} />
    <div class="dialog-buttons">
      <Button label={common("ok")} data-main onClick={onClose} />
    </div>
  </Dialog>
);

type QuestionProps = DialogProps & { verb: string; question: string; action: Action };

export function Question({ verb, question, action, onClose }: QuestionProps) {
  const { trouble, isBusy, run } = useAction();
  return (
    <Dialog title={verb} onClose={onClose}>
      <p class="dialog-text">{question}</p>
      <TroubleLine trouble={trouble} />
      <div class="dialog-buttons">
        <Button
          class="red"
          label={verb}
          aria-busy={isBusy}
          onClick={async () => (await run(action)) && onClose()}
        />
        <Button label={common("cancel")} autofocus onClick={onClose} />
      </div>
    </Dialog>
  );
}

type ActionProps = ButtonProps & {
  action: Action;
  /** It is asked first. */
  question?: string;
  /** The answer that goes ahead, if not the label. */
  verb?: string;
};

export function ActionButton({ action, question, verb, ...button }: ActionProps) {
  const { trouble, isBusy, run } = useAction();
  const [isAsking, setAsking] = useState(false);
  // The second half of a double click may land on a button that has only just taken this place.
  const press = ({ detail }: MouseEvent) => detail < 2 && (question ? setAsking(true) : run(action));
  return (
    <>
      <Button
        aria-busy={isBusy}
        aria-haspopup={question ? "dialog" : undefined}
        onClick={press}
        {...button}
      />
      {isAsking && question && (
        <Question
          verb={verb ?? button.label}
          question={question}
          action={action}
          onClose={() => setAsking(false)}
        />
      )}
      {trouble && <TroubleDialog trouble={trouble} onClose={() => run(async () => null)} />}
    </>
  );
}
