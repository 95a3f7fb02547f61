// Choosing the language, in the settings or in a dialog of its own.

import { changeSettings } from "../../app/index.ts";
import { LANGUAGE_IDS, LANGUAGES, type Language, retryDownloads, user } from "../../store/index.ts";
import { currentLanguage, t } from "../../strings/index.ts";
import { Choice, Dialog, type DialogProps, NamedChoice } from "../../ui/index.ts";

/** Each language is named in itself, so that it can be found from any other. */
const nameOf = (id: Language | "auto") =>
  id === "auto" ? (
    t("settings.auto")
  ) : (
    <span class="language-name" lang={LANGUAGES[id].tag} translate={false}>
      {LANGUAGES[id].name}
    </span>
  );

function choose(language: Language | "auto") {
  // Its file did not come, if it is chosen once more.
  if (language === user.settings.language) retryDownloads();
  changeSettings({ language });
}

export const LanguageSetting = () => (
  <NamedChoice
    class="language-setting"
    label={t("settings.language")}
    options={["auto", ...LANGUAGE_IDS]}
    show={nameOf}
    value={user.settings.language}
    onChoose={choose}
  />
);

export function LanguageDialog({ onClose }: DialogProps) {
  const label = t("settings.language");
  const chooseAndClose = (language: Language) => {
    choose(language);
    onClose();
  };
  return (
    <Dialog class="languages" title={label} onClose={onClose}>
      <Choice
        label={label}
        options={LANGUAGE_IDS}
        show={nameOf}
        value={currentLanguage()}
        onChoose={chooseAndClose}
      />
      <p class="hint">{t("language.credit")}</p>
    </Dialog>
  );
}
