// The editor's tryout: a few hundred matches of bots on the map, and what they show of it.

import { useState } from "preact/hooks";
import { Button, type ButtonProps } from "../../ui/index.ts";
import { TryoutDialog } from "./dialog.tsx";
import { t } from "./strings.ts";

/** Gives the props of a button that does this if the map is playable, and otherwise says what is in the way. */
type Guard = (open: () => void) => Partial<ButtonProps>;

export function TryoutButton({ text, guard }: { text: string; guard: Guard }) {
  // A tryout is of one text, so any change to the map closes it.
  const [tried, setTried] = useState<string | null>(null);
  if (tried !== null && tried !== text) setTried(null);
  return (
    <>
      <Button
        class="tryout-button"
        icon="bot"
        label={t("tryout.button")}
        aria-haspopup="dialog"
        {...guard(() => setTried(text))}
      />
      {tried === text && <TryoutDialog text={text} onClose={() => setTried(null)} />}
    </>
  );
}
