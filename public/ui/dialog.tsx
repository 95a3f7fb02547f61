import type { ComponentChildren, ComponentType } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../strings/index.ts";
import { Button, type ButtonProps, CrossButton } from "./button.tsx";
import { Heading } from "./text.tsx";

export type DialogProps = { onClose: () => void };

/** The ref for a `<dialog>` that is modal for as long as it is rendered. */
export function useModal() {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing, unlike removal, hands the focus back to whatever opened the dialog.
    return () => dialog?.close();
  }, []);
  return element;
}

/** A modal dialog, open for as long as it is rendered. Esc, the cross and a click outside ask to close it. */
export function Dialog({
  title,
  class: classes = "",
  onClose,
  children,
}: {
  title: string;
  class?: string;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const element = useModal();

  /** The backdrop counts as the dialog itself, and so does its frame. */
  const closeIfOutside = ({ target, clientX, clientY }: MouseEvent) => {
    if (!element.current || target !== element.current) return;
    const { left, right, top, bottom } = element.current.getBoundingClientRect();
    if (clientX < left || clientX > right || clientY < top || clientY > bottom) onClose();
  };

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Esc comes as `cancel`
    <dialog
      ref={element}
      class={`dialog frame ${classes}`}
      aria-label={title}
      onCancel={onClose}
      onClick={closeIfOutside}
    >
      <div class="dialog-panel column panel">
        <div class="row">
          <Heading as="h2" class="dialog-title" text={title} />
          <CrossButton label={t("close")} onClick={onClose} />
        </div>
        <div class="dialog-body scrolls" tabindex={0}>
          {children}
        </div>
      </div>
    </dialog>
  );
}

/** A button that opens a dialog. Other props go to the button. */
export function DialogButton({
  dialog: Opened,
  ...button
}: ButtonProps & { dialog: ComponentType<DialogProps> }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)} {...button} />
      {open && <Opened onClose={() => setOpen(false)} />}
    </>
  );
}

export type AlertProps = DialogProps & { title: string; code?: string; children?: ComponentChildren };

/** A dialog that says what went wrong, over a row of buttons. */
export const Alert = ({ text, code, children, ...dialog }: AlertProps & { text: string }) => (
  <Dialog {...dialog}>
    <p class="dialog-text" role="alert" data-code={code}>
      {text}
    </p>
    <div class="dialog-buttons">{children}</div>
  </Dialog>
);
