import { createHash } from 'node:crypto';

/** The median of five 1 s samples after a warm-up, each battle on a new seed. */
export function battlesPerSecond(play, seed = 0) {
  const sample = () => {
    const first = seed,
      start = performance.now();
    while (performance.now() - start < 1000) play(++seed);
    return ((seed - first) * 1000) / (performance.now() - start);
  };
  const rates = Array.from({ length: 6 }, sample)
    .slice(1)
    .sort((a, b) => a - b);
  return Math.round(rates[2]);
}

/** Prints a JSON line: a baseline's rate, and a checksum of 100 battles. */
export function measure(name, play) {
  const hash = createHash('sha1');
  let seed = 0;
  while (seed < 100) hash.update(JSON.stringify(play(++seed).models.map((m) => [m.x, m.y, m.hp])));
  const checksum = hash.digest('hex').slice(0, 8);
  console.log(JSON.stringify({ name, battlesPerSecond: battlesPerSecond(play, seed), checksum }));
}
