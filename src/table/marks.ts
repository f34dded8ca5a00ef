import type { Shape } from './scene';

/** Ground picked out on the board to explain a choice. */
export interface Area {
  /**
   * `zone`: where it may be placed. `forbidden`: where it may not. `walk`, `run`: how far it can go.
   * `range`: how far it can shoot. `blast`: what an explosion, a line or a ram would reach.
   * `threat`: how far an enemy can strike.
   */
  readonly role: 'zone' | 'forbidden' | 'walk' | 'run' | 'range' | 'blast' | 'threat';
  readonly shape: Shape;
}
