// The table as a battle left it. Portraits would be specks at this size, so each model is a mark.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Scene, Token } from '../../table/scene';
import { SIDE_COLOURS, TABLE_COLOURS } from '../../tabletop/palette';
import { sceneOf, type Listed } from '../keeping/library';
import { BareTable } from '../parts/bare-table';

/** The least radius of a mark, as a share of the table's longer edge. */
const LEAST = 1 / 60;

/** A cross for the fallen; for the living, a diamond on the first side and a disc on the second. */
function markOf({ x, y, radius, side, fallen }: Token, least: number) {
  const [r, half, colour] = [Math.max(radius, least), least / 2, SIDE_COLOURS[side]];
  const outlined = { fill: colour, stroke: TABLE_COLOURS.ink, 'stroke-width': least / 4 };
  if (fallen) {
    const cross = `M${x - half} ${y - half}l${least} ${least}m0 ${-least}l${-least} ${least}`;
    return <path d={cross} stroke={colour} stroke-width={least / 3} />;
  }
  if (side === 1) return <circle cx={x} cy={y} r={r * 0.85} {...outlined} />;
  return <path d={`M${x - r} ${y}L${x} ${y - r}L${x + r} ${y}L${x} ${y + r}z`} {...outlined} />;
}

export function Thumbnail({ battle: { id, summary } }: { battle: Listed }) {
  const found = useSignal<Scene | null>(null);
  useEffect(() => void sceneOf(id).then((stored) => (found.value = stored)), [summary?.savedAt]);
  const scene = found.value;
  return (
    <div class="thumbnail">
      {scene && (
        <BareTable scene={scene}>
          {scene.tokens
            .toSorted((a, b) => Number(b.fallen) - Number(a.fallen))
            .map((token) => markOf(token, LEAST * Math.max(scene.width, scene.depth)))}
        </BareTable>
      )}
    </div>
  );
}
