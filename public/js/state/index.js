// What the page knows, and all that the player can ask of it. Scenes read the store and call these
// actions, which never throw: a failure becomes a notice or an interruption.
// This folder must not know how anything looks or is worded.

export { lastRecording } from "../play/recorder.js";
export { characterStats, loadWithRetry, retryLoading, sheetOf, shippedMaps } from "./assets.js";
export { copyText } from "./clipboard.js";
export {
  closeTool,
  createRoom,
  declineInvite,
  enter,
  joinAsNewPlayer,
  joinRoom,
  leaveRoom,
  openEditor,
  openReplay,
  quickJoin,
  reloadPage,
  retryNow,
  signOut,
  startPractice,
} from "./navigation.js";
export { dismissInterruption, dismissNotice } from "./notices.js";
export { cancelRebinding, changeSettings, resetKeys, startRebinding, toggleMute } from "./preferences.js";
export { stayOnResult } from "./result.js";
export {
  backToRoom,
  chooseCharacter,
  chooseTeam,
  configure,
  copyInvite,
  playAgain,
  removeMember,
  sendChat,
  setReady,
  skipToResult,
  startMatch,
} from "./room.js";
export { allReady, canSkip, inviteLink, isHost, myMember } from "./selectors.js";
export { CONTROLS, KEYS_PER_CONTROL } from "./settings.js";
export { getState, useStore, watch } from "./store.js";
