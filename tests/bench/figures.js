// Statistics, and the rows of the table.

export function percentile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (values) => percentile(values, 0.5);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const round = (value) => Number(value.toPrecision(3));

/** How far the runs behind a median lay apart. */
export const spread = (values) =>
  `${values.length} runs, from ${round(Math.min(...values))} to ${round(Math.max(...values))}`;

/** `target` is `{most}` or `{least}`. `detail` says what the figure was made from. */
export function row(figure, value, unit, target, detail) {
  const met = "most" in target ? value <= target.most : value >= target.least;
  return { figure, value: round(value), unit, target, met, detail };
}

export function table(rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const lines = rows.map(({ figure, value, unit, target, met, detail, stolen }) => {
    const goal = "most" in target ? `≤ ${target.most}` : `≥ ${target.least}`;
    return line([
      figure,
      `${value} ${unit}`.trim(),
      `${goal}${met ? "" : " MISSED"}`,
      stolen ? `${detail}; ${stolen}% stolen` : detail,
    ]);
  });
  return [line(["Figure", "Measured", "Target", "From"]), line(Array(4).fill("---")), ...lines].join("\n");
}

/** Progress goes to stderr, so that stdout is the table alone. */
export const note = (text) => console.error(`  ${text}`);
