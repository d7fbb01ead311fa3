import { html, nothing, type TemplateResult } from 'lit';
import { links } from '../../common/links.ts';
import { at } from '../../common/lists.ts';
import { partOf } from '../../engine/games.ts';
import { progressOf, type Lesson } from '../../lesson/lesson.ts';
import { localize } from '../../ui/localize.ts';
import { beliefChart } from '../belief-chart.ts';
import type { Unit } from '../model/unit.ts';
import { safetyAdvice } from '../safety-advice.ts';
import { joinPicture } from '../votes/join-picture.ts';
import { teachMessages } from './messages.ts';
import { factsScene, pollScene, revealScene } from './scenes.ts';
import type { Step } from './steps.ts';

/** What a slide needs of the presenter. */
interface SlideSetting {
  lesson: Lesson | undefined;
  /** The game's. */
  picture: TemplateResult | undefined;
  /** Where phones join, and which room. */
  address: string | undefined;
  room: string | undefined;
  change: Parameters<typeof pollScene>[2];
  play: (link: (lesson: string) => string) => void;
}

export function slideOf(unit: Unit, step: Step, setting: SlideSetting): TemplateResult {
  const text = localize(teachMessages);
  switch (step.show) {
    case 'join':
      return joinPicture(setting.address, setting.room);
    case 'poll':
      return pollScene(unit, step.poll, setting.change);
    case 'reveal':
      return revealScene(unit, step.poll, step.reveal);
    case 'facts':
      return factsScene(step.story, unit.isGentle);
    case 'safety':
      return html`<div class="columns">${safetyAdvice()}</div>`;
    case 'tickets':
      return html`<h2>${text.tickets}</h2>
        <p>${text.ticketsHint}</p>`;
    case 'beliefs':
      return beliefChart(unit);
    default:
      if (!setting.lesson) return html`<p class="notice">${text.noLesson}</p>`;
      return step.show === 'game'
        ? gameSlide(unit, setting.lesson, setting)
        : html`<p class="notice">${text.noFlood}</p>`;
  }
}

function gameSlide({ game }: Unit, lesson: Lesson, setting: SlideSetting): TemplateResult {
  const text = localize(teachMessages);
  const planning = partOf(game, 'planning');
  const { isFinished, hasResults, dice, lastRound } = progressOf(lesson, at(lesson.tables, 0));
  const { intro } = planning.links;
  return html`<div class="facts">
    <div inert>${setting.picture}</div>
    <div class="stack">
      <h2>${planning.name()}</h2>
      <p>
        ${isFinished ? text.over : hasResults ? text.played(dice.length, lastRound) : planning.motto()}
      </p>
      <div class="row">
        ${intro ? html`<button class="button" @click=${() => setting.play(intro)}>${text.rules}</button>` : nothing}
        <button class="button" @click=${() => setting.play(links.play)}>
          ${hasResults ? text.playOn : text.play}
        </button>
      </div>
      <p class="hint">${text.returns}</p>
    </div>
  </div>`;
}
