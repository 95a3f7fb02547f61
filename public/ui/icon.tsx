/** Round-ended strokes on a 24 by 24 grid; a stroke of no length is a dot. */
const STROKES = {
  back: "M20 12H5m6-7-7 7 7 7",
  bolt: "M14 2.5 5.5 13.5H11L10 21.5l8.5-11H13Z",
  bot: "M7 8h10q3 0 3 3v6q0 3-3 3H7q-3 0-3-3v-6q0-3 3-3Zm5 0V3.5M9 13v1.5m6-1.5v1.5",
  brush: "M20.5 3.5 11 13m-1.5 1.5q-4-1-4.5 3-.3 2-2 2.5 7 2 6.5-5.5Z",
  check: "m4.5 13 5 5 10-11.5",
  chest: "M3.5 20V10.5a6 6 0 0 1 6-6h5a6 6 0 0 1 6 6V20Zm0-8h17M12 10.5v5",
  copy: "M9 9h11.5v11.5H9ZM4 15V4h11",
  cross: "m6 6 12 12m0-12L6 18",
  crown: "M5.5 19 3.5 8 9 12l3-7 3 7 5.5-4-2 11Z",
  door: "M12 3.5h7.5v17H12M14 12H3.5M7.5 8l-4 4 4 4",
  download: "M12 3.5V15m-5-5 5 5 5-5M4 20.5h16",
  eraser: "M9 20 3.5 14.5 14 4l7 7-9 9Zm-1-10 7 7m-3 3h9",
  expand: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  eye: "M2 12q10-13 20 0-10 13-20 0Zm10-1v2",
  fill: "m9 3 8 8-7 7-7-7 5.5-5.5M4 11.5h12M20 15q-3.5 5.5 0 5.5t0-5.5Z",
  film: "M6 4.5h12q3 0 3 3v9q0 3-3 3H6q-3 0-3-3v-9q0-3 3-3Zm4.5 5v5l4-2.5Z",
  flag: "M6 21V3.5m0 1q3.5-2 7 0t7 0v9q-3.5 2-7 0t-7 0",
  folder: "M3 19.5v-15h6l2.5 3H21v12Z",
  gear: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12Zm0-3.5V5m0 14v2.5M2.5 12H5m14 0h2.5M5.3 5.3 7 7m10 10 1.7 1.7m0-13.4L17 7M7 17l-1.7 1.7",
  globe: "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19Zm0 0q-7.5 9.5 0 19 7.5-9.5 0-19ZM3 12h18",
  help: "M7.5 8.5a4.5 4.5 0 1 1 7 3.7Q12 13.5 12 15.5m0 5v0",
  hush: "M7 4.5h10q4 0 4 4v4q0 4-4 4h-5l-5 4v-4q-4 0-4-4v-4q0-4 4-4Zm2.5 3.5 5 5m0-5-5 5",
  link: "m9.5 14.5 5-5M11 6l1.5-1.5a5 5 0 0 1 7 7L18 13M6 11l-1.5 1.5a5 5 0 0 0 7 7L13 18",
  lock: "M5.5 11h13v9.5h-13ZM8 11V7.5a4 4 0 0 1 8 0V11m-4 4.5v.5",
  map: "m3 6.5 6-2.5 6 2.5L21 4v13.5L15 20l-6-2.5L3 20Zm6-2v13m6-11v13",
  menu: "M4.5 6h15m-15 6h15m-15 6h15",
  minus: "M4.5 12h15",
  "mirror-both": "M12 3v18M3 12h18M5 5h1.5v1.5H5Zm12.5 0H19v1.5h-1.5ZM5 17.5h1.5V19H5Zm12.5 0H19V19h-1.5Z",
  "mirror-off": "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17ZM6 18 18 6",
  "mirror-sideways": "M12 3v18M7 8l-4.5 4L7 16Zm10 0 4.5 4-4.5 4Z",
  "mirror-turned": "M4 10a8.3 8.3 0 0 1 15-3m.5-4v4.5H15M20 14a8.3 8.3 0 0 1-15 3m-.5 4v-4.5H9M12 12v0",
  "mirror-upright": "M3 12h18M8 7l4-4.5L16 7Zm0 10 4 4.5 4-4.5Z",
  muted: "M9.5 17.5V5.5L19 3.5V15M9.5 17.5a2.3 2.3 0 1 0 0 .1M3.5 3.5l17 17",
  note: "M11.5 17.5v-14q1 3.5 4.5 4.5t2 5.5M11.5 17.5a3 2.6 0 1 0 0 .1M7.5 17.5h2",
  offline: "M7 18.5a4.5 4.5 0 0 1-.5-9 6 6 0 0 1 11.5 1 4 4 0 0 1-.5 8ZM3.5 3.5l17 17",
  pause: "M6.5 5H9v14H6.5ZM15 5h2.5v14H15Z",
  pencil: "m4 20 1-5.5L15.5 4 20 8.5 9.5 19Zm9-13 4 4",
  phone: "M9 2.5h6q3 0 3 3v13q0 3-3 3H9q-3 0-3-3v-13q0-3 3-3Zm3 15v0",
  play: "M7 4.5v15L19.5 12Z",
  plus: "M12 4.5v15M4.5 12h15",
  rectangle: "M4 5.5h16v13H4Z",
  redo: "m15.5 4 5 5-5 5M20 9H9a5.5 5.5 0 0 0 0 11h4",
  rewind: "m19.5 5.5-7 6.5 7 6.5M11 5.5 4 12l7 6.5",
  screen: "M3 4.5h18v12H3Zm9 12v4m-4.5 0h9",
  send: "M12 20V5m-7 6 7-7 7 7",
  shield: "M12 2.5q4 2.5 8.5 2.5v6q0 7-8.5 10.5Q3.5 18 3.5 11V5Q8 5 12 2.5Zm0 8v2",
  signal: "M5 19.5v-4m7 4v-9m7 9v-15",
  skip: "m4.5 5.5 7 6.5-7 6.5m8.5-13 7 6.5-7 6.5",
  sofa: "M5.5 10V8q0-3 3-3h7q3 0 3 3v2M3 12.5q0-2 2-2t2 2V14h10v-1.5q0-2 2-2t2 2V18H3Zm3 6v1.5m12-1.5v1.5",
  speech: "M7 4.5h10q4 0 4 4v4q0 4-4 4h-5l-5 4v-4q-4 0-4-4v-4q0-4 4-4Z",
  star: "m12 3.2 2.7 5.7 6.2.9-4.5 4.3 1.1 6.2-5.5-3-5.5 3 1.1-6.2L3.1 9.8l6.2-.9Z",
  trash: "M4 7h16M9 6.5v-3h6v3M6 7.5l1 13h10l1-13M12 11.5v5",
  trophy: "M7.5 4h9v6a4.5 4.5 0 0 1-9 0Zm0 2H3q0 5 4.5 5.5M16.5 6H21q0 5-4.5 5.5M12 15v5m-4 .5h8",
  undo: "m8.5 4-5 5 5 5M4 9h11a5.5 5.5 0 0 1 0 11h-4",
  unlock: "M5.5 11h13v9.5h-13ZM8 11V7a4 4 0 0 1 7.5-2M12 15.5v.5",
};

const FILLED = ["bolt", "crown", "play"];

export type IconName = keyof typeof STROKES;

/** One with no `label` is decoration. */
export function Icon({ name, label }: { name: IconName; label?: string }) {
  const filled = FILLED.includes(name) ? "filled" : "";
  return (
    <svg class={`icon ${filled}`} viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      {label && <title>{label}</title>}
      <path d={STROKES[name]} />
    </svg>
  );
}
