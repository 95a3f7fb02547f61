// The scenes: one folder each, and in shell/ and sharing/ what several of them show.
// A scene reads the store and calls its actions. It knows nothing of sockets, keys, sound or rules.

import type { ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { backInPlaza, closeAdventure, closeCareer, closeClub, closeCup } from "../app/index.ts";
import { currentScene, page, type Scene } from "../store/index.ts";
import { Adventure, CareerDialog, Club, Cup, Editor, Lessons, Plaza, Replays } from "./late.tsx";
import { Lobby } from "./lobby/index.tsx";
import { Login } from "./login/index.tsx";
import { Match } from "./match/index.tsx";
import { Result } from "./result/index.tsx";
import { Room } from "./room/index.tsx";
import { CarriedChat } from "./shell/chat.tsx";
import { Interruption, Notices } from "./shell/notices.tsx";
import { Backup, Moving } from "./storage/index.tsx";

const SCENES: Record<Scene, ComponentType> = {
  login: Login,
  lobby: Lobby,
  club: () => <Club onClose={closeClub} />,
  cup: () => <Cup onClose={closeCup} />,
  adventure: () => <Adventure onClose={closeAdventure} />,
  plaza: () => <Plaza onClose={backInPlaza} />,
  room: Room,
  match: Match,
  result: () => (
    <>
      <Result />
      <CarriedChat />
    </>
  ),
  editor: Editor,
  replay: Replays,
  lessons: Lessons,
  lesson: Lessons,
};

export function App() {
  const scene = currentScene();
  // A word that an input method is composing would go with its field, so that scene stays until the word is done.
  const typedIn = useRef(scene);
  if (!page.composing) typedIn.current = scene;
  const shown = [...new Set([typedIn.current, scene])].map((name) => {
    const Shown = SCENES[name];
    return <Shown key={name} />;
  });
  // Any sooner, and the scene that is leaving would be styled once more.
  useLayoutEffect(() => document.body.setAttribute("data-scene", scene), [scene]);
  const { career } = page;
  return (
    <>
      {shown}
      {career && <CareerDialog career={career} onClose={closeCareer} />}
      <Notices />
      <Moving />
      <Backup />
      <Interruption />
    </>
  );
}
