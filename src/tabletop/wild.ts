// The pictures of bugs and beasts. Each is a file of its own, fetched only when it is to be shown.
// An exported page has src/app/replay/offline-wild.ts in place of this.

const FILES = import.meta.glob<string>('../../assets/wild/*/*.svg', {
  eager: true,
  query: '?url&no-inline',
  import: 'default',
});

export default FILES;
