// A rule file of nearly the largest size that Life keeps, for the tests and the benchmarks.

const STATES = 16;
const BYTES = 2_000_000;

/** A pattern of three cells, followed by its rule file. In that rule, they become two cells in a step. */
export function patternWithLargeRule() {
  const head = `@RULE Large\n@TABLE\nn_states:${STATES}\nneighborhood:vonNeumann\nsymmetries:none\n`;
  const lines = [head, "1,0,2,0,0,0\n"];
  for (let number = 0, length = head.length; length < BYTES; number++) {
    // An odd factor visits each neighbourhood once. No line is about a cell that has nothing to its north.
    const cells = [...((number * 40_503) % STATES ** 5).toString(STATES).padStart(5, "0")];
    const states = cells.map((digit) => Number.parseInt(digit, STATES));
    if (states[1] === 0 || states[0] === 0) continue;
    const line = `${[...states, number % STATES].join()}\n`;
    lines.push(line);
    length += line.length;
  }
  return `x = 3, y = 1, rule = Large\nABC!\n${lines.join("")}`;
}
