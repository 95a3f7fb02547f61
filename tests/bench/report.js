// Statistics, and the rows of the table.

export function percentile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (values) => percentile(values, 0.5);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const round = (value) => Number(value.toPrecision(3));
export const range = (values) => `from ${round(Math.min(...values))} to ${round(Math.max(...values))}`;

/** `detail` says what the figure was made from. `target` is `{most}` or `{least}`, if there is one. */
export function row(figure, value, unit, detail, target) {
  if (!Number.isFinite(value)) throw new Error(`Nothing was measured for "${figure}"`);
  const met = target && value <= (target.most ?? Infinity) && value >= (target.least ?? -Infinity);
  return { figure, value: round(value), unit, target, met, detail };
}

export function table(rows) {
  const lines = rows.map(({ part, figure, value = "", unit = "", target, met, detail }) => {
    const goal = target && ("most" in target ? `≤ ${target.most}` : `≥ ${target.least}`);
    return [part, figure, `${value} ${unit}`.trim(), met === false ? `${goal} MISSED` : goal, detail];
  });
  const heading = [["Part", "Figure", "Measured", "Target", "From"], Array(5).fill("---")];
  return [...heading, ...lines].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
