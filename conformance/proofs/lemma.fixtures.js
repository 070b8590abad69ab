// Small stand-ins for shipped code.
const SLACK = 2 ** -51;

export function sum(a, b, c) {
  return a + b + c;
}

export function sumError(a, b, c) {
  return SLACK * (Math.abs(a) + Math.abs(b) + Math.abs(c)) + Number.MIN_VALUE;
}

export function clamp(x) {
  return x > 0 ? Math.min(x, 1) : 0;
}

export function charge(budget, amount) {
  if (budget.spent + amount > budget.limit) throw new RangeError("over budget");
  budget.spent += amount;
}

export function push(stack, size, value) {
  stack[size] = value;
}

export function countsTo(limit) {
  let count = 0;
  while (count < limit) count++;
  return count;
}

export function lowBit(n) {
  return n & 1;
}
