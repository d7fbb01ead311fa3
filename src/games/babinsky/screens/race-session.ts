import { Session } from '../../../session/session.ts';
import type { OpenRecord } from '../../../storage/open-record.ts';
import { gameOf, rules, type Babinsky } from '../game.ts';
import type { Race } from '../rules/race.ts';
import { enterOnceSaved } from './club-store.ts';

/** A stored race as it runs. Its club's tables follow its end, and the undoing of that. */
export class RaceSession extends Session<Babinsky> {
  constructor(private readonly record: OpenRecord<Race>) {
    super({
      changes: record,
      read: () => ({ ...gameOf(record.data), seed: record.data.seed }),
      keep: ({ moves }) => this.save(moves),
    });
  }

  get race(): Race {
    return this.record.data;
  }

  private save(actions: Race['actions']): void {
    const wasOver = rules.isOver(this.state);
    const saved = this.record.updateWith((current) => ({ ...current, actions }));
    if (wasOver !== rules.isOver(this.state)) enterOnceSaved(this.race, saved);
  }
}
