import type { Sample } from "../../gen/types.js";

const QUARTERS = 96;
const HEIGHT = 28;

/** A bar for each quarter of an hour of the day. The tallest fills the chart, unless `most` is more. */
export function Chart({
  samples,
  figure,
  most = 1,
}: {
  samples: Sample[];
  figure: (sample: Sample) => number;
  most?: number;
}) {
  const top = Math.max(most, ...samples.map(figure));
  const bar = (sample: Sample) =>
    `M${sample.quarter} ${HEIGHT}v-${0.5 + ((HEIGHT - 1) * figure(sample)) / top}h1V${HEIGHT}Z`;
  return (
    <svg
      class="admin-chart"
      viewBox={`0 0 ${QUARTERS} ${HEIGHT}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path class="admin-hours" d={[24, 48, 72].map((quarter) => `M${quarter} 0V${HEIGHT}`).join("")} />
      <path d={samples.map(bar).join("")} />
    </svg>
  );
}
