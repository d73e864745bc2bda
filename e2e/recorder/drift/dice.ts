import { createHash } from 'node:crypto';

/** Repeatable choices: the same seed always gives the same ones. */
export class Dice {
  private rolls = 0;

  constructor(private readonly seed: string) {}

  private roll(): number {
    return (
      createHash('sha256')
        .update(`${this.seed}:${this.rolls++}`)
        .digest()
        .readUInt32BE() /
      2 ** 32
    );
  }

  chance(probability: number): boolean {
    return this.roll() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.roll() * items.length)] as Item;
  }

  /** Picks from `[weight, item]` pairs. Weights are whole numbers. */
  weighted<Item>(choices: [number, Item][]): Item {
    return this.pick(choices.flatMap(([weight, item]) => Array<Item>(weight).fill(item)));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const keyed = items.map((item) => ({ item, key: this.roll() }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }
}
