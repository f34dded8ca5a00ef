export const OTHER_PRESETS = import.meta.glob<string>(
  ['../../scenarios/*/**/*.yaml', '!../../scenarios/armies/*'],
  { query: '?raw', import: 'default', eager: true },
);
