import { askClub } from "../../app/index.ts";
import { visit } from "../../store/index.ts";
import { useDownload } from "../../ui/index.ts";

/** The club whose room this is, as of now. It is asked again when an input changes. */
export function useClub(...inputs: unknown[]) {
  const code = visit.room?.club?.code;
  return useDownload(async () => {
    if (!code) return undefined;
    const { value, trouble } = await askClub(code, { type: "open" });
    if (value?.reply.type !== "club") throw new Error(`The club did not open: ${trouble}`);
    return value.reply;
  }, [code, ...inputs]);
}
