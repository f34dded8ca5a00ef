/** What a question takes unless told otherwise, in the app and on the command line alike. */
export const USUAL = {
  battles: 1000,
  margin: 0.01,
  points: 150,
  priceBattles: 18_000,
  optimizeBattles: 60_000,
  range: 6,
};
