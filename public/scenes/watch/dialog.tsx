import { Dialog, type DialogProps } from "../../ui/index.ts";
import { Watcher } from "./index.tsx";
import { t } from "./strings.ts";

/** A listed room's match, over the lobby. */
export const WatchDialog = ({ code, title, onClose }: DialogProps & { code: string; title: string }) => (
  <Dialog class="watch-dialog" title={t("watching.title")} onClose={onClose}>
    <Watcher code={code} title={title} />
  </Dialog>
);
