import type { Side } from '../../core/side';

/** A side's colour and the shape of its bases' rims: toothed for the first, smooth for the second. */
export const SideMark = ({ side }: { side: Side }) => <span class="side-mark" data-side={side} />;
