import { HOUSE, INFERRED } from '../../../encounter/manual';
import { code, heading, list, paragraph, table, term, text, type Chapter } from '../../../engine/manual';
import { GENERAL_ROWS } from '../catalogue/general';
import { DIFFICULTIES } from '../catalogue/trials';
import { figure } from './figures';

export const checks: Chapter = {
  title: 'Checks',
  blocks: [
    paragraph`Add a difficulty to the stat, and roll below that ${term('target')} on a d30. A 1 is a ${term('critical')}, and always passes; a 30 is a ${term('fumble')}, and always fails. Checks in a fight are Average${INFERRED}, except for Armor. A chance in 100 is rolled on a d100, and passes at or under the figure.`,
    table(
      DIFFICULTIES.map((id) => GENERAL_ROWS[id].label),
      [DIFFICULTIES.map((id) => [figure(id)])],
    ),
    paragraph`The game can also be played with a d20: turn on the ruling ${code('d20')}. The target is then the bare stat, and a 20 fumbles.`,
  ],
};

export const fighting: Chapter = {
  title: 'Fighting',
  blocks: [
    heading('The round'),
    list(
      text`${term('Initiative.')} Each bug with Reflexive Intuition checks its Reflex. All who fail or lack it are put in order by Reflex + ${figure('initiative')}, with a d6 for ties.`,
      text`${term('Intuition.')} Those who passed go first. Each moves and declares its attack, and then all the attacks are made, even by one that another has just killed.`,
      text`${term('Actions.')} The rest go in order. Each may move once, and then take one action${INFERRED}.`,
    ),
    heading('Moving'),
    paragraph`A bug runs as many centimetres as its Reflex, or flies or jumps as many as its Flight${HOUSE}. Running goes round enemies; flying and jumping pass over enemies, water and terrain. Only a flier may stop over water, and it is still in reach there. Swim and Water Walk cross water at a run. A bug left in the water scrambles to the bank${HOUSE}, except a beetle without Swim, which drowns.`,
    paragraph`A bug may use its action to ${term('ride')} a friend that has Mount, or the mount may ${term('carry')} it for nothing, in the course of a move. The rider is shown beside its mount and goes wherever that goes. It acts and is attacked as usual, and may dismount for nothing.`,
    heading('Blows'),
    list(
      text`To hit a bug that it touches, the attacker checks its Reflex${INFERRED}.`,
      text`A plain blow does Braun + ${figure('brawl')}, and a weapon adds ${figure('weapon')}. A skill such as Pincers has its own dice in place of both.`,
      text`The victim makes an Easy check of its Armor. A pass stops the whole blow, and a failure stops none of it.`,
      text`Each piercing makes the next Armor check one difficulty harder. With a d20, it takes off ${figure('firstWear')}, then ${figure('secondWear')} more, then ${figure('laterWear')} more each time, and at 0 there is no check. The gauge ${term('Armor target')} shows where it stands.`,
      text`A critical does the most that the dice allow, with no Armor check. A fumble lands on a friend that the attacker touches, if there is one${HOUSE}.`,
      text`A wound from Fangs or a sting leaves ${term('venom')}, which takes ${figure('venom')} Life at the start of each of the victim’s turns, but never the last${HOUSE}.`,
      text`A bug with no Life is dead${HOUSE}.`,
    ),
    heading('The end of an encounter'),
    paragraph`A bug that is routed, or chooses to ${term('flee')}, is gone at the start of its next turn. One that is camouflaged, melded or clinging is ${term('under cover')}. A side is beaten when it has nobody on the table, or only bugs under cover at the end of a round${HOUSE}. Only the dead count as lost. After ${figure('lull')} rounds without an attack, the sides break off and it is a draw.`,
    paragraph`If the beaten side has another ${term('wave')}, the next encounter begins. The winners gather where they started, joined by any who ran, and keep their wounds, worn Armor, venom and spent spells. A ${term('night’s rest')} clears all four.`,
  ],
};
