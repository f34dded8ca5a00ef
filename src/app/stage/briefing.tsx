import type { Scene } from '../../table/scene';

/** Why the battle is fought and how it is won. */
export const Briefing = ({ scene: { title, briefing, goal } }: { scene: Scene }) => (
  <section class="goal scrolls" aria-label="How to win" tabIndex={0}>
    <h3>{title}: how to win</h3>
    <p>
      <strong>{goal}</strong>
    </p>
    {briefing && <p class="briefing">{briefing}</p>}
  </section>
);
