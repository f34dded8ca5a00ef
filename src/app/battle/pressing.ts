import type { Button } from '../../engine/prompt';
import type { Brief, Tool } from './tool';

/** An option that wants nothing from the board: it shows whom it would reach, and waits to be confirmed. */
export const pressing = ({ label, areas, caught, command }: Button, brief: Brief): Tool => ({
  overlay: { areas, caught },
  remark: null,
  hint: `${label} needs no target: press its button to commit.`,
  confirm: () => brief.send([command]),
});
