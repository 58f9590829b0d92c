import jsep from 'jsep';

type Operation = (...operands: number[]) => number;

const LONGEST_FORMULA = 1000;

function round(number: number, decimals = 0): number {
  return (Math.sign(number) * Math.round(Number((Math.abs(number) * 10 ** decimals).toPrecision(15)))) / 10 ** decimals;
}

/** The operators and functions of Moodle's formulas, which are PHP's. */
const OPERATIONS = new Map<string, Operation>(
  Object.entries<Operation>({
    '+': (one, other) => one + other,
    '-': (one, other) => one - other,
    '*': (one, other) => one * other,
    '/': (one, other) => one / other,
    '%': (one, other) => Math.trunc(one) % Math.trunc(other),
    '**': Math.pow,
    '<': (one, other) => Number(one < other),
    '>': (one, other) => Number(one > other),
    '<=': (one, other) => Number(one <= other),
    '>=': (one, other) => Number(one >= other),
    '==': (one, other) => Number(one === other),
    fmod: (one, other) => one % other,
    log: (number, base = Math.E) => Math.log(number) / Math.log(base),
    pi: () => Math.PI,
    deg2rad: (degrees) => (degrees * Math.PI) / 180,
    rad2deg: (radians) => (radians * 180) / Math.PI,
    round,
    ...Object.fromEntries(
      (
        [
          ...['abs', 'ceil', 'floor', 'min', 'max', 'pow', 'sqrt', 'exp', 'expm1', 'log10', 'log1p'],
          ...['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'sinh', 'cosh', 'tanh', 'asinh', 'acosh', 'atanh'],
        ] as const
      ).map((name) => [name, Math[name]]),
    ),
  }),
);

function isOfType<Type extends jsep.CoreExpression['type']>(
  node: jsep.Expression,
  type: Type,
): node is Extract<jsep.CoreExpression, { type: Type }> {
  return node.type === type;
}

function applied(name: string, operands: jsep.Expression[]): number {
  return OPERATIONS.get(name.toLowerCase())?.(...operands.map(valueIn)) ?? Number.NaN;
}

function valueIn(node: jsep.Expression): number {
  if (isOfType(node, 'Literal') && typeof node.value === 'number') return node.value;
  if (isOfType(node, 'BinaryExpression')) return applied(node.operator, [node.left, node.right]);
  if (isOfType(node, 'UnaryExpression')) return Number(`${node.operator}1`) * valueIn(node.argument);
  if (isOfType(node, 'ConditionalExpression')) {
    const test = valueIn(node.test);
    return Number.isNaN(test) ? test : valueIn(test ? node.consequent : node.alternate);
  }
  const isCall = isOfType(node, 'CallExpression');
  return isCall && isOfType(node.callee, 'Identifier') ? applied(node.callee.name, node.arguments) : Number.NaN;
}

/** The value of a formula, or NaN. It is parsed and worked out step by step, never run. */
export function calculate(formula: string): number {
  if (formula.length > LONGEST_FORMULA) return Number.NaN;
  try {
    // PHP takes -2**2 as -(2**2), and the parser would not.
    return valueIn(jsep(formula.includes('**') ? formula.replace(/(?<=^|[(,+-])\s*-/g, '-1*') : formula));
  } catch {
    return Number.NaN;
  }
}
