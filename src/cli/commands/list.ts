import { listPresets } from '../../library/load';
import { report, type Printing } from '../output';

export function list(options: Printing): void {
  const presets = listPresets();
  const widest = Math.max(...presets.map(({ name }) => name.length));
  report(options, presets, () =>
    presets.map(({ name, kind, ruleset }) => `${name.padEnd(widest)}  ${kind.padEnd(8)}  ${ruleset}`),
  );
}
