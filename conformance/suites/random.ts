import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { createHash } from "node:crypto";

/** Seeded choices for one case. */
export interface Random {
  /** Uniform in [least, most). */
  real(least?: number, most?: number): number;
  /** Uniform over the whole numbers from `least` to `most`. */
  whole(least: number, most: number): number;
  pick<T>(choices: readonly T[]): T;
}

/** Choices that depend only on the seed and the case's name, so that a case can be made alone. */
export function randomFor(seed: number, name: string): Random {
  const generator = xoroshiro128plus(
    createHash("sha256").update(`${seed}/${name}`).digest().readInt32LE(),
  );
  // The first outputs still echo a 32-bit seed.
  for (let i = 0; i < 16; i++) generator.next();
  const real = (least = 0, most = 1) => least + (most - least) * uniformFloat64(generator);
  const whole = (least: number, most: number) => least + Math.floor(real(0, most - least + 1));
  return { real, whole, pick: (choices) => choices[whole(0, choices.length - 1)] };
}
