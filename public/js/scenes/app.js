// The scenes: one file each here, with their parts in the folder of the same name, and in shell/ what they share.
// A scene reads the store and calls its actions. It knows nothing of sockets, keys, sound or rules.

/** @import { VNode } from "../../gen/vendor/ui.js" */
/** @import { Scene } from "../state/state.js" */

import { html } from "../../gen/vendor/ui.js";
import { useStore } from "../state/index.js";
import { Editor, Replays } from "./late.js";
import { Lobby } from "./lobby.js";
import { Login } from "./login.js";
import { Match } from "./match.js";
import { Result } from "./result.js";
import { Room } from "./room.js";
import { Interruption, Notices } from "./shell/notices.js";

/** @type {Record<Scene, (props: {}) => VNode | VNode[] | null>} */
const SCENES = {
  login: Login,
  lobby: Lobby,
  room: Room,
  match: Match,
  result: Result,
  editor: Editor,
  replay: Replays,
};

export function App() {
  const scene = useStore((state) => state.scene);
  // A component whose props have changed renders again, so a new language reaches every word.
  const language = useStore((state) => state.language);
  return html`
    <${SCENES[scene]} language=${language} />
    <${Notices} language=${language} />
    <${Interruption} language=${language} />
  `;
}
