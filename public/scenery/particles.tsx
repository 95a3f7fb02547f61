/** Multiples of an irrational number spread evenly without clumps, where random ones would not. */
const STRIDES = { phase: 0.618034, size: 0.414214, drift: 0.732051 };

/** The custom properties, each 0..1, that set one particle of a swarm apart from the others. */
export function scatter(index: number, count: number) {
  const traits = Object.entries(STRIDES).map(([name, stride]) => [
    `--${name}`,
    (((index + 1) * stride) % 1).toFixed(3),
  ]);
  return { "--place": ((index + 0.5) / count).toFixed(3), ...Object.fromEntries(traits) };
}

/** A swarm that fills its parent. The stylesheet gives `class` its look and motion. */
export function Particles({ class: name, count }: { class: string; count: number }) {
  const particles = Array.from({ length: count }, (_, index) => (
    <i class="particle" style={scatter(index, count)} />
  ));
  return (
    <span class={`particles cover ${name}`} aria-hidden="true">
      {particles}
    </span>
  );
}
