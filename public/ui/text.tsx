const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
const RULER_PX = 100;
ruler.font = `700 ${RULER_PX}px ${getComputedStyle(document.documentElement).getPropertyValue("--plain")}`;

/** A name that somebody typed, shrunk as far as needed to fit the width it is given. */
export function Fitted({ text }: { text: string }) {
  const ems = Math.max(ruler.measureText(text).width / RULER_PX, 1);
  return (
    <span class="fitted">
      <bdi style={{ "--ems": ems }}>{text}</bdi>
    </span>
  );
}

/** Outlined gradient lettering: gold, or white and blue if `icy`. */
export function Lettering({ text, icy = false }: { text: string; icy?: boolean }) {
  return (
    <span class={`lettering ${icy ? "icy" : ""}`}>
      {text}
      <span data-text={text} aria-hidden="true" />
    </span>
  );
}

type HeadingProps = { as: "h1" | "h2" | "h3" | "p"; class?: string; text: string; icy?: boolean };

/** An element that holds nothing but lettering. */
export const Heading = ({ as: Tag, class: classes, ...lettering }: HeadingProps) => (
  <Tag class={classes}>
    <Lettering {...lettering} />
  </Tag>
);
