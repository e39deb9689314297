import { hash } from 'node:crypto';

/** Choices that follow from a seed. Each `purpose` has its own series, so one's timing does not disturb another's. */
export class Random {
  #drawn = 0;

  constructor(
    private readonly seed: number,
    private readonly purpose: string,
  ) {}

  /** A whole number from 0 to just under `limit`. */
  below(limit: number) {
    return hash('sha256', `${this.seed} ${this.purpose} ${this.#drawn++}`, 'buffer').readUInt32BE() % limit;
  }

  pick<T>(items: T[]): T {
    return items[this.below(items.length)];
  }

  /** Deals for ever from shuffled decks, which hold each card as many times as its `weight`. */
  *deal<Card extends { weight: number }>(cards: Card[]): Generator<Card> {
    for (;;) {
      const deck = cards.flatMap((card) => Array.from({ length: card.weight }, () => card));
      while (deck.length > 0) yield deck.splice(this.below(deck.length), 1)[0];
    }
  }
}
