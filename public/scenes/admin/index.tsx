// The operator's page, at /admin. It is a page of its own, and shares only the game's look.

import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Order, SiteStatus } from "../../gen/types.js";
import { ask } from "../../net/api.ts";
import { fetchTranslation } from "../../net/translation.ts";
import { languageAtStart } from "../../storage/language.ts";
import { readStored, writeStored } from "../../storage/web.ts";
import { LANGUAGES } from "../../store/language.ts";
import { watch } from "../../store/reactive.ts";
import type { Trouble } from "../../store/trouble.ts";
import { currentLanguage, speak, t, troubleText } from "../../strings/index.ts";
import { Lettering } from "../../ui/text.tsx";
import { Figures } from "./figures.tsx";
import { Line, Orders, Rooms } from "./orders.tsx";
import { Plaza } from "./plaza.tsx";
import { words } from "./strings.ts";

/** Each look is two requests and a row of the quota, so a hidden tab takes none. */
const LOOK_MS = 30_000;
/** For the life of the tab, so that a reload does not ask again. */
const TOKEN_KEY = "bubble-bay.admin";

const askWith = <Reply,>(token: string, path: string, content: object) =>
  ask<Reply>("POST", path, content, { headers: { Authorization: `Bearer ${encodeURIComponent(token)}` } });

function Lighthouse() {
  const [status, setStatus] = useState<SiteStatus | null>(null);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const [token, setToken] = useState(String(readStored("sessionStorage", TOKEN_KEY).token ?? ""));

  async function give(order: Order, offered = token) {
    const answer = await askWith<SiteStatus>(offered, "/api/admin", order);
    setTrouble(answer.trouble ?? null);
    if (answer.value || answer.trouble === "wrong-token") {
      setStatus(answer.value ?? null);
      setToken(answer.value ? offered : "");
      writeStored("sessionStorage", TOKEN_KEY, answer.value ? { token: offered } : null);
    }
    return !answer.trouble;
  }

  useEffect(() => {
    const look = () => token && !document.hidden && give({ type: "look" });
    if (!status) void look();
    const timer = setInterval(look, LOOK_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, [token]);

  return (
    <main class="admin">
      <h1>
        <Lettering text={words("title")} />
      </h1>
      {status ? (
        <>
          <Figures status={status} />
          <Orders status={status} give={give} />
          <Rooms status={status} give={give} />
          <Plaza send={(call) => askWith(token, "/api/admin/plaza", call)} />
        </>
      ) : (
        <section class="panel admin-door">
          <Line
            type="password"
            label={words("token")}
            action={words("enter")}
            onSubmit={(typed) => give({ type: "look" }, typed)}
          />
        </section>
      )}
      <div class="notices" role="status">
        {trouble && <p class="notice">{troubleText(trouble)}</p>}
      </div>
    </main>
  );
}

const language = languageAtStart();
// Without its file, the page stays in Chinese.
fetchTranslation(language).then((translation) => speak(language, translation), console.warn);
watch(currentLanguage, (spoken) => {
  document.documentElement.lang = LANGUAGES[spoken].tag;
  document.title = `${words("title")} · ${t("game.name")}`;
});
render(<Lighthouse />, document.body);
