/** Finite numbers, all multiplied by one power of two that makes each of them whole. */
export function wholeNumbers(numbers: readonly (number | bigint)[]): bigint[] {
  const parts = numbers.map((number) => {
    let shift = 0;
    if (typeof number === "number") {
      for (; !Number.isInteger(number); shift += 16) number *= 2 ** 16;
    }
    return { whole: BigInt(number), shift };
  });
  const most = Math.max(...parts.map(({ shift }) => shift));
  return parts.map(({ whole, shift }) => whole << BigInt(most - shift));
}
