import type { Circle } from '../../../core/geometry';
import type { Area } from '../../../table/marks';

/** The ground within `reach` of a base's edge. */
export const around = (role: Area['role'], { x, y, radius }: Circle, reach: number): Area => ({
  role,
  shape: { kind: 'circle', x, y, radius: radius + reach },
});
