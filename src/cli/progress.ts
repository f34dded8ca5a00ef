import { Format, Presets, SingleBar } from 'cli-progress';

/** On standard error. */
export function startBar(battles: number): SingleBar {
  const bar = new SingleBar(
    {
      format: '{bar} {value}/{total} battles{eta_formatted}',
      // Until it has a rate to go by, the library's estimate is text.
      formatTime: (seconds, options, step) =>
        Number.isFinite(seconds) ? `, ${Format.TimeFormat(seconds, options, step)} left` : '',
      clearOnComplete: true,
      // Leaves the terminal's settings alone, since Ctrl-C would not put them back.
      linewrap: true,
      noTTYOutput: true,
      notTTYSchedule: 5000,
    },
    Presets.shades_classic,
  );
  bar.start(battles, 0);
  return bar;
}
