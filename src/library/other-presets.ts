// The text of the presets of every game but the main one. `preset-texts` loads it on demand.

export const OTHER_PRESETS = import.meta.glob<string>(
  ['../../scenarios/*/**/*.yaml', '!../../scenarios/armies/*'],
  { query: '?raw', import: 'default', eager: true },
);
