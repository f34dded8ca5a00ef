import type { BadgeWords } from '../../../engine/game';

// prettier-ignore
export const BADGES: Readonly<Record<string, BadgeWords>> = {
  'all-out': { label: 'All-out', detail: 'It cannot dodge until its next turn.' },
  berserk: { label: 'Berserk', detail: 'It attacks all-out, feels no shock or stun, and will not escape.' },
  down: { label: 'Down', detail: 'It cannot move, and attacks and dodges badly, until it gets up.' },
  flying: { label: 'Flying', detail: 'Only a missile or another flier can reach it, until it comes down to attack.' },
  frozen: { label: 'Frozen', detail: 'Fright costs it its turns, and it dodges badly.' },
  held: { label: 'Held', detail: 'It cannot move or retreat until it breaks free.' },
  holding: { label: 'Holding', detail: 'It has a foe in its grip, and cannot move or retreat until it lets go.' },
  laden: { label: 'Laden', detail: 'Its load lowers its Move, and so its Dodge.' },
  pinned: { label: 'Pinned', detail: 'It cannot attack or dodge, and can only try to break free.' },
  reeling: { label: 'Reeling', detail: 'It is so badly hurt that its Move and Dodge are halved.' },
  stunned: { label: 'Stunned', detail: 'It loses its turns and dodges badly until it makes a HT roll.' },
  unconscious: { label: 'Unconscious', detail: 'It is out of the fight, and lost if it is left to the enemy.', outOfAction: true },
  warned: { label: 'Warned', detail: 'A Seer’s warning helps it against fright, and with its next dodge.' },
};
