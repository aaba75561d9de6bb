export const double = (number) => 2 * number;
export const die = () => process.exit(1);

export function spin() {
  for (;;);
}

/** Waits until the test sets the flag. */
export const hold = (flag) => Atomics.wait(flag, 0, 0);
