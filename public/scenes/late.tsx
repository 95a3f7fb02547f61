// Parts of the page that are fetched only when they are first shown.

import stylesUrl from "late-styles:./late.css";
import screenStylesUrl from "late-styles:./screen.css";
import type { ComponentType } from "preact";
import { closeActivity, loadEssentials, loadPracticeWasm, reloadIfStale } from "../app/index.ts";
import { importAfresh, type Part } from "../store/index.ts";
import { t } from "../strings/index.ts";
import { Alert, Button, Missing, missingText, RetryButton, useDownload } from "../ui/index.ts";

/**
 * Where a part is said to be missing: in a dialog of its own, in its place within another's, or not at all,
 * since nobody pressed anything for it.
 */
type Telling = "dialog" | "in-place" | "untold";

const sheets: Record<string, Promise<unknown> | undefined> = {};

/** After a failure, the next call tries again. */
function loadStyles(href: string) {
  sheets[href] ??= new Promise((onload, reject) => {
    const link = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href,
      onload,
    });
    link.onerror = () => {
      link.remove();
      sheets[href] = undefined;
      reject(new Error("The late styles did not load"));
    };
    // While a sheet in the head is on its way, Safari draws nothing that is new to the page.
    document.body.append(link);
  });
  return sheets[href];
}

function late<Module, Props extends object>(
  part: Part,
  load: () => Promise<Module>,
  pick: (module: Module) => ComponentType<Props>,
  telling: Telling = "dialog",
  styles = [stylesUrl],
) {
  let Loaded: ComponentType<Props> | undefined;
  let serverAnswers = false;
  async function fetchPart() {
    try {
      Loaded ??= pick(
        (await Promise.all([importAfresh(load), loadEssentials(), ...styles.map(loadStyles)]))[0],
      );
    } catch (error) {
      serverAnswers = await reloadIfStale();
      throw error;
    }
  }

  function Awaited({ onClose = closeActivity, failures }: { onClose?: () => void; failures: number }) {
    if (telling === "untold") return null;
    if (failures === 0) return <Loading />;
    // A browser may remember a failure for as long as the page lives. Without a server, a reload would lose the page too.
    const reload = failures > 1 && serverAnswers && (
      <Button label={t("reload")} onClick={() => location.reload()} />
    );
    if (telling === "in-place") return <Missing part={part}>{reload}</Missing>;
    return (
      <Alert title={t("interruption.title")} text={missingText(part)} onClose={onClose}>
        <RetryButton />
        {reload}
      </Alert>
    );
  }

  return (props: Props & { onClose?: () => void }) => {
    const { failures } = useDownload(fetchPart, []);
    return Loaded ? <Loaded {...props} /> : <Awaited onClose={props.onClose} failures={failures} />;
  };
}

const Loading = () => (
  <div class="notices">
    <p class="notice patient">
      <span class="spinner" />
      {t("notice.loading")}
    </p>
  </div>
);

export const BigScreen = late(
  "screen",
  () => import("./screen/index.tsx"),
  ({ BigScreen }) => BigScreen,
  "in-place",
  [stylesUrl, screenStylesUrl],
);

export const Editor = late(
  "editor",
  () => loadPracticeWasm().then(() => import("./editor/index.tsx")),
  ({ Editor }) => Editor,
);

export const Lessons = late(
  "lessons",
  () => import("./lessons/index.tsx"),
  ({ Lessons }) => Lessons,
);

export const Adventure = late(
  "adventure",
  () => import("./adventure/index.tsx"),
  ({ Adventure }) => Adventure,
);

export const Plaza = late(
  "plaza",
  () => import("./plaza/index.tsx"),
  ({ Plaza }) => Plaza,
);

export const Podium = late(
  "podium",
  () => import("./podium/index.tsx"),
  ({ Podium }) => Podium,
);

export const Poster = late(
  "podium",
  () => import("./podium/poster.tsx"),
  ({ Poster }) => Poster,
);

export const PlaylistEditor = late(
  "playlists",
  () => import("./playlists/editor.tsx"),
  ({ PlaylistEditor }) => PlaylistEditor,
);

export const Playlists = late(
  "playlists",
  () => import("./playlists/index.tsx"),
  ({ Playlists }) => Playlists,
);

export const PlaylistLine = late(
  "playlists",
  () => import("./playlists/index.tsx"),
  ({ PlaylistLine }) => PlaylistLine,
  "untold",
);

export const GuestBench = late(
  "game",
  () => import("./bench/index.tsx"),
  ({ GuestBench }) => GuestBench,
  "untold",
);

export const Bench = late(
  "game",
  () => import("./bench/index.tsx"),
  ({ Bench }) => Bench,
  "untold",
);

export const Switches = late(
  "switches",
  () => import("./club-room/index.tsx"),
  ({ Switches }) => Switches,
  "in-place",
);

export const Tonight = late(
  "club",
  () => import("./club-room/index.tsx"),
  ({ Tonight }) => Tonight,
);

export const ClubMaps = late(
  "club",
  () => import("./club-room/index.tsx"),
  ({ ClubMaps }) => ClubMaps,
  "untold",
);

export const OwnMaps = late(
  "own-maps",
  () => import("./editor/own-maps.tsx"),
  ({ OwnMaps }) => OwnMaps,
  "in-place",
);

export const PlazaDoor = late(
  "plaza",
  () => import("./publish/door.tsx"),
  ({ PlazaDoor }) => PlazaDoor,
  "untold",
);

export const PlazaPicker = late(
  "plaza",
  () => import("./plaza/picker.tsx"),
  ({ PlazaPicker }) => PlazaPicker,
);

export const BackupDialog = late(
  "backup",
  () => import("./backup/index.tsx"),
  ({ BackupDialog }) => BackupDialog,
);

export const CareerDialog = late(
  "career",
  () => import("./career/index.tsx"),
  ({ CareerDialog }) => CareerDialog,
);

export const Gain = late(
  "career",
  () => import("./career/index.tsx"),
  ({ Gain }) => Gain,
  "untold",
);

export const StageStars = late(
  "adventure",
  () => import("./stars/index.tsx"),
  ({ StageStars }) => StageStars,
  "untold",
);

export const Leaderboard = late(
  "boards",
  () => import("./boards/index.tsx"),
  ({ Leaderboard }) => Leaderboard,
  "in-place",
);

export const PlaceLine = late(
  "boards",
  () => import("./boards/index.tsx"),
  ({ PlaceLine }) => PlaceLine,
  "untold",
);

export const Replays = late(
  "replays",
  () => import("./replay/index.tsx"),
  ({ Replays }) => Replays,
);

export const MovingDialog = late(
  "moving",
  () => import("./moving/index.tsx"),
  ({ MovingDialog }) => MovingDialog,
);

export const Reminder = late(
  "moving",
  () => import("./moving/reminders.tsx"),
  ({ Reminder }) => Reminder,
  "untold",
);

export const Club = late(
  "club",
  () => import("./club/index.tsx"),
  ({ Club }) => Club,
);

export const ClubsDialog = late(
  "club",
  () => import("./club/found.tsx"),
  ({ ClubsDialog }) => ClubsDialog,
);

export const FoundClubDialog = late(
  "club",
  () => import("./club/found.tsx"),
  ({ FoundClubDialog }) => FoundClubDialog,
);

export const Cup = late(
  "cup",
  () => import("./cup/index.tsx"),
  ({ Cup }) => Cup,
);

export const HoldCupDialog = late(
  "cup",
  () => import("./cup/hold.tsx"),
  ({ HoldCupDialog }) => HoldCupDialog,
);

export const WatchDialog = late(
  "watch",
  () => import("./watch/dialog.tsx"),
  ({ WatchDialog }) => WatchDialog,
);

export const HeatLine = late(
  "cup",
  () => import("./cup/index.tsx"),
  ({ HeatLine }) => HeatLine,
  "untold",
);

export const HeatControls = late(
  "cup",
  () => import("./cup/index.tsx"),
  ({ HeatControls }) => HeatControls,
  "untold",
);

export const ControllerOffer = late(
  "game",
  () => import("./controller/index.tsx"),
  ({ ControllerOffer }) => ControllerOffer,
  "untold",
);

export const ControllerSwitch = late(
  "game",
  () => import("./controller/index.tsx"),
  ({ ControllerSwitch }) => ControllerSwitch,
  "untold",
);

export const ControllerPad = late(
  "game",
  () => import("./controller/index.tsx"),
  ({ ControllerPad }) => ControllerPad,
  "untold",
);

const loadGoals = () => import("./goals/index.ts");

export const Briefing = late("art", loadGoals, ({ Briefing }) => Briefing, "untold");
export const GoalNews = late("art", loadGoals, ({ GoalNews }) => GoalNews, "untold");
export const Meters = late("art", loadGoals, ({ Meters }) => Meters, "untold");
export const Bestiary = late("art", loadGoals, ({ Bestiary }) => Bestiary, "untold");
export const StageBadge = late("art", loadGoals, ({ StageBadge }) => StageBadge, "untold");
export const StageChooser = late("art", loadGoals, ({ StageChooser }) => StageChooser, "in-place");
export const StageEnding = late("art", loadGoals, ({ StageEnding }) => StageEnding, "untold");
export const StageHelp = late("art", loadGoals, ({ StageHelp }) => StageHelp, "untold");
