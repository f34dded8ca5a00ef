import { HOUSE, INFERRED, shown } from '../../../encounter/manual';
import { heading, list, paragraph, term, text, type Chapter } from '../../../engine/manual';
import { ORDER_DETAILS } from '../abilities/pheromone';
import { CATALOGUE } from '../catalogue/standard';
import { MOST_BANDS } from '../mechanics/damage';
import { ORDERS } from '../state/state';

const { general } = CATALOGUE;

export const ROLLING: Chapter = {
  title: 'Rolls',
  blocks: [
    paragraph`Roll a d20 and add one thing only: a power’s grade, a skill’s action level, or failing those an attribute. A bug that is acted against rolls too, at no cost, and the one who acts wins a tie.`,
    paragraph`The text leans on core rules that it does not print. So here a roll that nobody opposes needs ${general.unopposed}, and a critical is a ${general.critical} on the die, which matters only against Camouflage. Every skill, attribute and active power can be rolled from a character’s sheet.`,
  ],
};

export const FIGHTING: Chapter = {
  title: 'A fight',
  blocks: [
    paragraph`A round is about ${general.seconds} seconds. The text gives no order of play, so each round every bug rolls d20 plus RFLX, and those who tie roll again${HOUSE}. On its turn a bug may make one move, and then takes one action${HOUSE}. A base is 10 cm across.`,
    heading('Moving'),
    paragraph`A bug crawls ${general.move} m, going round water and conscious enemies; it may step over an unconscious one, but not stop on it${HOUSE}. A flight or a leap passes over everything and ends on land${HOUSE}, so that no bug is for ever out of reach. Only a swimmer enters water, and it swims at full speed only from the water or its edge${HOUSE}. No encounter lasts the hour after which a flyer must rest.`,
    heading('Attacks'),
    list(
      text`An attack adds the better of Kill and its power’s grade, since only one modifier is allowed, and is opposed with Kill, which covers being killed${INFERRED}. A surprised or unconscious bug does not oppose.`,
      text`Damage is rolled, or taken at the printed average of 5 for each d10. The choice comes before the roll, so it is made on the bug’s sheet. ARMV comes off each wound, down to nothing.`,
      text`Sting’s damage is printed as an addition to nothing, so it is the whole${INFERRED}. A bug with neither Bite nor Sting grapples for half of ${shown(general.unarmed)}, rounded up.`,
      text`A sting carries one poison. Its dice join the same wound, so ARMV comes off once, and nothing lingers${INFERRED}. Burn, Acid and Odor act from outside, so they also work alone within ${general.range} m${INFERRED}. A spray needs a line of sight.`,
      text`Odor rolls its grade against RSIL. The text gives nausea no effect, so it costs the victim its next turn${HOUSE}.`,
    ),
    heading('Wounds'),
    paragraph`Wounds come off STUN, and any excess is lost${INFERRED}. At 0 a bug is unconscious. From the end of the next round it ${term('dries out')}, losing ${general.drying} PHYS a round, and at PHYS 0 it is dead${INFERRED}. Further wounds come off PHYS${HOUSE}, since a helpless bug must be killable.`,
    heading('Pheromones'),
    paragraph`An order rolls the grade of Pheromone against Resist Pheromone, and needs no line of sight. One word covers one action, so it takes the victim’s next turn${HOUSE}. A nauseated victim loses that turn and the order with it. These are the words that can be given here:`,
    list(
      ...ORDERS.map((word) => text`${term(word)}: the victim ${ORDER_DETAILS[word]}.`),
      text`${term('heal')}: an unconscious friend stops drying out and wakes with ${general.healed} STUN, with no roll. The text names a healing pheromone that is not on its list of powers, and it fits as an order${INFERRED}.`,
    ),
    heading('Swarms'),
    paragraph`The text gives helpers no figures, and hundreds may come, so a swarm is one piece${HOUSE}. It can be called once in an encounter, and stays for the next ${general['swarm-rounds']} rounds. It makes every skill roll at its caller’s grade, and does one die of damage for every ${general['swarm-band']} bugs or part of that, up to ${String(MOST_BANDS)} dice. It has no armor, and each point of damage kills one bug.`,
    heading('Hiding and surprise'),
    paragraph`The text mentions surprise without a rule for it, so this is ours${HOUSE}. Any bug may start hidden, and one with Camouflage does so unless told not to. Moving or acting shows it. As its turn begins, a bug in plain view tries to notice each hidden enemy that it could see within ${general.range} m, or smell within ${general['extreme-range']} m. That is PERC against RFLX, or a critical against Camouflage.`,
    paragraph`A bug that began its turn hidden rolls RFLX against its victim’s PERC to surprise it. With Camouflage it can spend a whole turn to hide again, if no conscious enemy is within ${general.range} m.`,
    heading('The end'),
    paragraph`A side with no bug conscious has lost, whatever swarm it has left${HOUSE}. It is a draw after ${general.lull} rounds with no wound, and one more for each whole metre of the table’s longer side. Then each unconscious bug is healed, if a conscious friend has Pheromone, and otherwise dries out. So a party can win and still lose a character.`,
  ],
};
