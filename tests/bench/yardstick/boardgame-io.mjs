// The skirmish on boardgame.io: as its docs teach, then at its fastest (bare reducer, no undo, no Immer drafts).
import { createRequire } from 'node:module';
import { measure } from './measure.mjs';
import { activateSquad, deploy, isOver, sideOf } from './skirmish.mjs';

process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url); // boardgame.io's subpaths do not resolve as ES modules
const { Client } = require('boardgame.io/client');
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require('boardgame.io/internal');
const { original } = createRequire(require.resolve('boardgame.io'))('immer');

let nextSeed = 0;
const gameWith = (activate) => ({
  seed: 1,
  setup: () => deploy(nextSeed),
  moves: { activate },
  turn: { minMoves: 1, maxMoves: 1, order: { first: () => 0, next: ({ G }) => sideOf(G.slot) } },
  endIf: ({ G }) => (isOver(G) ? { alive: G.alive } : undefined),
});

const documented = gameWith(({ G }) => activateSquad(G));
measure('boardgame.io, as documented', (seed) => {
  nextSeed = seed;
  const client = Client({ game: documented, numPlayers: 2, debug: false });
  client.start();
  while (!client.store.getState().ctx.gameover) client.moves.activate();
  client.stop();
  return client.getState().G;
});

function activateOnCopy({ G }) {
  const { rng, slot, activations, alive, models } = original(G);
  const next = {
    rng,
    slot,
    activations,
    alive: [...alive],
    models: models.map(({ side, x, y, hp }) => ({ side, x, y, hp })),
  };
  activateSquad(next);
  return next;
}
const game = ProcessGameConfig({ ...gameWith(activateOnCopy), disableUndo: true });
const reducer = CreateGameReducer({ game });
measure('boardgame.io, tuned', (seed) => {
  nextSeed = seed;
  let state = InitializeGame({ game, numPlayers: 2 });
  while (!state.ctx.gameover) {
    state = reducer(state, {
      type: 'MAKE_MOVE',
      payload: { type: 'activate', args: [], playerID: state.ctx.currentPlayer },
    });
  }
  return state.G;
});
