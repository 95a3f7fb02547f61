// The eight seat colours. Each has an emblem, so that seats differ in shape as well as hue. The last two
// differ from the rest in lightness, because no further hue stays apart from six for the colour-blind.

type Colour = {
  id: string;
  main: string;
  light: string;
  dark: string;
  /** Outlines. */
  line: string;
  /** Readable on the panels' dark wells. */
  text: string;
  /** SVG path data, from -5 to 5 on both axes. */
  emblemPath: string;
};

/** The sheets are drawn in the first colour. */
export const COLOURS: readonly Colour[] = [
  {
    id: "red",
    main: "#F5463F",
    light: "#FF9580",
    dark: "#C22534",
    line: "#84172A",
    text: "#FFA296",
    emblemPath: "M0-5.2 1.6-1.9 5.2-1.4 2.6 1.2 3.2 4.8 0 3.1-3.2 4.8-2.6 1.2-5.2-1.4-1.6-1.9z",
  },
  {
    id: "blue",
    main: "#2B82F5",
    light: "#86CBFF",
    dark: "#1A55C4",
    line: "#133584",
    text: "#8FCDFF",
    emblemPath: "M-4.2 0a4.2 4.2 0 1 0 8.4 0 4.2 4.2 0 1 0-8.4 0z",
  },
  {
    id: "yellow",
    main: "#FFCB1F",
    light: "#FFF59B",
    dark: "#E8920C",
    line: "#8C5206",
    text: "#FFE066",
    emblemPath: "M0-5 4.8 3.5H-4.8z",
  },
  {
    id: "green",
    main: "#3CC24A",
    light: "#A9F07E",
    dark: "#1C8F3E",
    line: "#115A2C",
    text: "#8FEB8A",
    emblemPath: "M-3.6-3.6h7.2v7.2h-7.2z",
  },
  {
    id: "purple",
    main: "#9552EB",
    light: "#CFA3FF",
    dark: "#6830BC",
    line: "#411C80",
    text: "#D2B0FF",
    emblemPath: "M0-5.2 4.4 0 0 5.2-4.4 0z",
  },
  {
    id: "pink",
    main: "#FF85C0",
    light: "#FFD0E6",
    dark: "#E2509B",
    line: "#992663",
    text: "#FFB8DB",
    emblemPath: "M0 4.8C-8.5-1-3-7 0-2.5 3-7 8.5-1 0 4.8z",
  },
  {
    id: "black",
    main: "#474552",
    light: "#8F8CA0",
    dark: "#2F2D3B",
    line: "#1C1A28",
    text: "#BDB9CC",
    emblemPath: "M1.2-4.9A5 5 0 1 0 4.8 1.6 4 4 0 0 1 1.2-4.9z",
  },
  {
    id: "white",
    main: "#FAF3E3",
    light: "#FFFFFF",
    dark: "#9E886A",
    line: "#5E4B3A",
    text: "#FFF8EA",
    emblemPath: "M-4.6-4.2 0-1.3l4.6-2.9v8.4L0 1.3l-4.6 2.9z",
  },
];

const SHADES = ["main", "light", "dark", "line"] as const;

/**
 * Repaints a drawing's costume and swaps its emblems.
 * @param colour an index into COLOURS
 */
export function dress(drawing: string, colour: number) {
  const worn = COLOURS[colour];
  return SHADES.reduce((text, shade) => text.replaceAll(COLOURS[0][shade], worn[shade]), drawing).replace(
    /class="emblem" d="[^"]*"/g,
    `d="${worn.emblemPath}"`,
  );
}
