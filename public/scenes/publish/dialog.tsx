// Publishing the map in the editor: what is missing, what the plaza will make of it, and the one button.

import { useRef, useState } from "preact/hooks";
import { openPlaza, reportOn, startPlaytest } from "../../app/index.ts";
import {
  isSameGame,
  lookAhead,
  type Outcome,
  type Prospect,
  proofOf,
  publish,
} from "../../app/publish/index.ts";
import { audio } from "../../audio/index.ts";
import type { PlazaMap } from "../../gen/types.js";
import { unsignedMap } from "../../gen/wasm/bubble_page.js";
import { page, user } from "../../store/index.ts";
import {
  Button,
  Choice,
  Dialog,
  type DialogProps,
  Icon,
  Sentence,
  Thumbnail,
  useDownload,
} from "../../ui/index.ts";
import { TwoLanguages } from "../editor/fields.tsx";
import { LINE_CHARS } from "../editor/map-text.ts";
import { nameOf } from "../plaza/stall.tsx";
import { MyMaps } from "./mine.tsx";
import { Published } from "./published.tsx";
import { type DraftProps, hasName, Steps } from "./steps.tsx";
import { t } from "./strings.ts";
import { failureText } from "./words.ts";

/** The maker's own map that this one could replace: the one that it grew from, or else one of the same name. */
const ownMapOf = ({ twin, earlier, maps }: Prospect, name: string) =>
  twin?.isMine ? twin : (earlier ?? maps.find((map) => map.name === name));

/** What is known to be in the way before anything is sent, so that nobody plays a match for nothing. */
function foreseen({ isBarred, twin, maps, limit }: Prospect, isUpdate: boolean): Outcome {
  if (isBarred) return { refusal: "barred" };
  if (twin && !twin.isMine) return { refusal: "copy", original: twin };
  return !isUpdate && maps.length >= limit ? { refusal: "too-many" } : {};
}

const Note = ({
  icon,
  text,
  names,
}: {
  icon: "copy" | "eye" | "shield" | "crown" | "undo";
  text: string;
  names: string[];
}) => (
  <p class="publish-note hint">
    <Icon name={icon} />
    <span>
      <Sentence text={text} names={names} />
    </span>
  </p>
);

function Notes({
  source,
  replaced,
  needsApproval,
}: {
  source?: PlazaMap;
  replaced?: PlazaMap;
  needsApproval?: boolean;
}) {
  const { name } = user.settings;
  const about = (key: "note.remix" | "note.update", map: PlazaMap) => ({
    text: t(key, { name: nameOf(map) }),
    names: [nameOf(map)],
  });
  return (
    <>
      {source && <Note icon="copy" {...about("note.remix", source)} />}
      {replaced && <Note icon="undo" {...about("note.update", replaced)} />}
      {replaced?.isFeatured && <Note icon="crown" text={t("note.unfeatured")} names={[]} />}
      <Note icon="eye" text={t("note.name", { name })} names={[name]} />
      {needsApproval && <Note icon="shield" text={t("note.approval")} names={[]} />}
    </>
  );
}

export function PublishDialog({ onClose, ...props }: DraftProps & DialogProps) {
  const { editor, text, faults } = props;
  const draft = editor.draft.id;
  const [looks, setLooks] = useState(0);
  const { value: sight } = useDownload(() => lookAhead(draft, text), [looks]);
  const [choice, choose] = useState<boolean>();
  const [sent, setSent] = useState<Outcome & { text: string }>();
  const [isSending, setSending] = useState(false);
  const [showsMine, showMine] = useState(false);
  // A second press may come before the next render.
  const isUnderWay = useRef(false);
  const lookAgain = () => {
    setSent(undefined);
    showMine(false);
    setLooks(looks + 1);
  };

  const { sheet, kind } = reportOn(text);
  const prospect = sight?.prospect;
  const own = prospect && ownMapOf(prospect, sheet?.name ?? "");
  if (sent?.map) return <Published map={sent.map} isFresh onClose={onClose} />;
  if (own && unsignedMap(own.text) === unsignedMap(text)) return <Published map={own} onClose={onClose} />;
  if (showsMine) return <MyMaps onClose={lookAgain} onEdit={onClose} />;

  const isReworded = own !== undefined && isSameGame(own.text, text);
  // Changed and renamed, it is most likely meant as another map, and an update cannot be undone.
  const isUpdate =
    own !== undefined && (isReworded || (choice ?? (own === prospect?.twin || own.name === sheet?.name)));
  const replaced = isUpdate ? own : undefined;
  const source = isUpdate ? undefined : (prospect?.earlier ?? prospect?.source);
  const proof = proofOf(text);
  const isProven = proof !== undefined || isReworded;
  const obstacle: Outcome = prospect ? foreseen(prospect, isUpdate) : { trouble: sight?.trouble };
  const failure = obstacle.refusal || sent?.text !== text ? obstacle : sent;
  const { refusal, original } = failure;

  async function send() {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    setSending(true);
    setSent(undefined);
    const outcome: Outcome = hasName(editor)
      ? await publish(draft, { text, proof, id: replaced?.id, source: source?.id })
      : { refusal: "no-name" };
    isUnderWay.current = false;
    setSending(false);
    setSent({ ...outcome, text });
    if (!outcome.map) audio.effect("error");
    // The map that it was to replace has been withdrawn on another device.
    if (outcome.trouble === "not-found") setLooks(looks + 1);
  }

  function see(map: PlazaMap) {
    onClose();
    openPlaza({ kind: "map", id: map.id, map });
  }

  function wayOn() {
    const main = { class: "gold", "data-main": true };
    if (faults.length > 0 || obstacle.refusal === "copy")
      return <Button {...main} icon="brush" label={t("publish.go-on")} onClick={onClose} />;
    if (obstacle.refusal) return null;
    if (!isProven) {
      const play = () => startPlaytest({ kind: "custom", text });
      const label = t(kind === "stage" ? "publish.clear" : "publish.play");
      return (
        <Button {...main} icon="play" label={label} aria-busy={page.busy === "practice"} onClick={play} />
      );
    }
    if (sight?.trouble) return <Button {...main} label={t("retry")} onClick={lookAgain} />;
    const label = t(isSending ? "publish.checking" : isUpdate ? "publish.update" : "publish.send");
    return (
      <Button
        {...main}
        icon="send"
        label={label}
        aria-busy={isSending || !prospect}
        onClick={() => prospect && send()}
      />
    );
  }

  return (
    <Dialog class="publish" title={t("publish.title")} onClose={onClose}>
      <div class="publish-picture">
        <Thumbnail sheet={sheet} />
      </div>
      <Steps {...props} isStage={kind === "stage"} isProven={isProven} />
      <div class="publish-notes column">
        <TwoLanguages
          label={t("publish.idea")}
          longest={LINE_CHARS}
          value={editor.file.idea}
          onType={(idea) => editor.change({ idea }, "idea")}
        />
        {own && !isReworded && (
          <Choice
            label={t("publish.how")}
            options={[true, false]}
            value={isUpdate}
            show={(updates) => t(updates ? "publish.as-update" : "publish.as-new")}
            onChoose={choose}
            disabled={isSending}
          />
        )}
        <Notes source={source} replaced={replaced} needsApproval={prospect?.needsApproval} />
      </div>
      <div class="publish-foot column">
        {(refusal || failure.trouble) && (
          <p class="club-trouble" role="alert" data-code={refusal ?? failure.trouble}>
            {failureText(failure, prospect?.limit)}
          </p>
        )}
        <div class="dialog-buttons">
          {original && <Button icon="eye" label={t("publish.see-original")} onClick={() => see(original)} />}
          {(refusal === "too-many" || (!original && Boolean(prospect?.maps.length))) && (
            <Button
              icon="map"
              label={t("plaza.mine")}
              aria-haspopup="dialog"
              onClick={() => showMine(true)}
            />
          )}
          {wayOn()}
        </div>
      </div>
    </Dialog>
  );
}
