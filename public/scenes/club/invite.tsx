import type { ClubBadge } from "../../gen/types.js";
import { clubLink } from "../../store/index.ts";
import type { DialogProps } from "../../ui/index.ts";
import { LinkDialog } from "../sharing/link-dialog.tsx";
import { t } from "./strings.ts";

export const Invite = ({ badge: { code, name }, onClose }: DialogProps & { badge: ClubBadge }) => (
  <LinkDialog
    title={t("invite.title")}
    name={name}
    url={clubLink(code)}
    text={t("invite.text", { name })}
    hint={t("invite.hint")}
    onClose={onClose}
  />
);
