// What happens when: all that the player can ask of the page, and what follows from the room's messages. Scenes
// call these actions, which never throw: a failure becomes a notice or an interruption.
// This folder must not know how anything looks or is worded.

export { closeActivity, openEditor, openReplay, takeHandover, takePausedReplay } from "./activities.ts";
export {
  loadEssentials,
  loadWithRetry,
  retryLoading,
  sheetOf,
  shippedMaps,
} from "./assets.ts";
export { challengeLink, dateOf, today } from "./calendar.ts";
export { typeChat } from "./chat.ts";
export { copyText } from "./clipboard.ts";
export { askForNewRoom, declineInvite } from "./invite.ts";
export { addProgress, closeLesson, openLessons, playLesson } from "./lessons.ts";
export * from "./match/actions.ts";
export { setMuted } from "./muting.ts";
export {
  askToLeave,
  createRoom,
  enter,
  joinAsNewPlayer,
  joinRoom,
  leaveRoom,
  quickJoin,
  retryNow,
  signOut,
  startChallenge,
  startPractice,
} from "./navigation.ts";
export { dismissInterruption, dismissNotice } from "./notices.ts";
export { cancelRebinding, changeSettings, resetKeys, startRebinding, toggleMute } from "./preferences.ts";
export { closeCareer, openChallenge, openRecord } from "./record.ts";
export * from "./room.ts";
export { saveFile, shareFile } from "./saving.ts";
export { closeBackup, dismissRisk, keepMap, openBackup } from "./shelves.ts";
export { reloadIfStale } from "./stale-page.ts";
