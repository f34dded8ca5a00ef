import type { Stage } from '../stage/stage';

/** The board as it is now, as a PNG. */
export async function pictureOf(stage: Stage): Promise<Blob> {
  const board = stage.board.peek();
  if (!board) throw new Error('The table has not been drawn, so there is no picture of it.');
  return board.picture();
}
