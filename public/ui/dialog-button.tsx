import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { Button, type ButtonProps } from "./button.tsx";

/** A button that opens a dialog. Other props go to the button. */
export function DialogButton({
  dialog: Opened,
  ...button
}: ButtonProps & { dialog: ComponentType<{ onClose: () => void }> }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)} {...button} />
      {open && <Opened onClose={() => setOpen(false)} />}
    </>
  );
}
