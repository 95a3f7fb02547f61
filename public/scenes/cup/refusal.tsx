import { page, type Trouble } from "../../store/index.ts";
import { errors } from "../../strings/errors.ts";
import { refusalText } from "../shell/refusals.ts";

/** A refusal comes as a notice, which a dialog covers, and so says again. */
export function CoveredRefusal() {
  const { notice } = page;
  if (!notice || !(`error.${notice.code}` in errors)) return null;
  return (
    <p class="club-trouble" role="alert">
      {refusalText({ ...notice, code: notice.code as Trouble }, null)}
    </p>
  );
}
