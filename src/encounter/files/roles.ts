// The part that a scenario gives each side: its aim, its ambush and its waves. Whichever party stands there plays it.

import { bothSides, otherSide, type Pair } from '../../core/side';
import { firstWaveOf, waveOf, type Member, type Party } from '../play/state';

/** What a game adds to a whole party, such as its aim. A list, such as that of the waves, tells of its members. */
const ordersOf = (party: Party) =>
  Object.entries(party).filter(
    ([key, value]) => key !== 'name' && key !== 'ruleset' && !Array.isArray(value),
  );

const hasWaves = ({ waves, members }: Party): boolean =>
  waves !== undefined || members.some(({ wave }) => wave !== undefined);

const isAmbush = ({ members }: Party, wave: number): boolean =>
  members.every((member) => waveOf(member) !== wave || member.lurks);

/** Deals its creatures out in the order written, so that each wave has the share that it has in `role`. */
function inWavesOf<P extends Party>(party: P, role: Party): P {
  const places = role.members
    .flatMap((member) => new Array<number>(member.count).fill(waveOf(member)))
    .sort((a, b) => a - b);
  const lines = party.members.flatMap((member) => new Array<Member>(member.count).fill(member));
  const dealt = lines.map((line, at) => ({
    line,
    wave: places[Math.floor((at * places.length) / lines.length)]!,
  }));
  const members = party.members.flatMap((member) => {
    const waves = dealt.filter(({ line }) => line === member).map(({ wave }) => wave);
    return [...new Set(waves)].map((wave) => ({
      ...(isAmbush(role, wave) && { lurks: true }),
      ...member,
      count: waves.filter((other) => other === wave).length,
      wave,
    }));
  });
  return { ...party, ...(role.waves && { waves: role.waves }), members };
}

function withFirstWave<P extends Party>(party: P, change: (member: Member) => Member): P {
  const first = firstWaveOf(party);
  return {
    ...party,
    members: party.members.map((member) => (waveOf(member) === first ? change(member) : member)),
  };
}

/** `party` in the place of `role`, whose part it takes wherever its own file is silent. */
export function inRoleOf<P extends Party>(party: P, role: Party, takesWaves = true): P {
  const ordered = { ...Object.fromEntries(ordersOf(role)), ...party };
  if (takesWaves && hasWaves(role) && !hasWaves(party)) return inWavesOf(ordered, role);
  return isAmbush(role, firstWaveOf(role))
    ? withFirstWave(ordered, (member) => ({ lurks: true, ...member }))
    : ordered;
}

/** Without whatever of `role` it has too. */
function outOfRole<P extends Party>(party: P, role: Party): P {
  const orders = new Map(ordersOf(role));
  const rest = Object.fromEntries(
    Object.entries(party).filter(([key, value]) => orders.get(key) !== value),
  ) as P;
  return [role, party].every((each) => isAmbush(each, firstWaveOf(each)))
    ? withFirstWave(rest, ({ lurks, ...member }) => member)
    : rest;
}

/**
 * Two parties on a table whose own are `roles`, either way round. Neither brings the other side's part with it.
 * Waves say which member comes when, so they go with a party that has them, and its opponent is then not dealt out.
 */
export const inRoles = <P extends Party>(parties: Pair<P>, roles: Pair<Party>): Pair<P> =>
  bothSides((side) =>
    inRoleOf(outOfRole(parties[side], roles[otherSide(side)]), roles[side], !parties.some(hasWaves)),
  );
