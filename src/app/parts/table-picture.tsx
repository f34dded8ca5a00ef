import type { Scene } from '../../table/scene';
import { SIDE_COLOURS, TABLE_COLOURS } from '../../tabletop/palette';
import { portraitOf } from '../portrait';
import { BareTable } from './bare-table';

/** A portrait's frame, as a multiple of the base's radius. */
const FRAME = 3.2;

export const TablePicture = ({ scene }: { scene: Scene }) => (
  <BareTable scene={scene}>
    {scene.tokens.map((token) => {
      const { x, y, radius, facing, side } = token;
      return (
        <g transform={`translate(${x} ${y}) rotate(${(Math.atan2(facing.x, -facing.y) * 180) / Math.PI})`}>
          <circle r={radius} fill={SIDE_COLOURS[side]} stroke={TABLE_COLOURS.ink} stroke-width={8} />
          <image
            href={portraitOf(scene, token)}
            x={(-radius * FRAME) / 2}
            y={(-radius * FRAME) / 2}
            width={radius * FRAME}
            height={radius * FRAME}
          />
        </g>
      );
    })}
  </BareTable>
);
