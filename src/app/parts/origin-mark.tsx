import { ORIGIN_MEANINGS, originLetter, type Origin } from '../../engine/figure';

export const OriginMark = ({ origin }: { origin: Origin }) => (
  <abbr class="origin" data-origin={origin} title={ORIGIN_MEANINGS[origin]}>
    {originLetter(origin)}
  </abbr>
);
