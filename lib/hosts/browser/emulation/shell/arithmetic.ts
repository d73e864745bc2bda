import { type ArithmeticBinary, type ArithmeticExpression, type ArithmeticUnary, parse } from 'unbash';
import { refuse } from '../interruptions';
import { builtInVariable } from './built-in-variables';
import { fatal, type Shell, setVariable, warn } from './state';
import { nextIndex } from './variables';

export class BadArithmetic extends Error {}

const REFERENCE = /^([A-Za-z_]\w*)(?:\[(.+)\])?$/s;
const MAX_DEPTH = 50;

const OPERATORS: Record<string, (a: bigint, b: bigint) => bigint | boolean> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '**': (a, b) => a ** b,
  '<<': (a, b) => a << (b & 63n),
  '>>': (a, b) => a >> (b & 63n),
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  ',': (_, b) => b,
};

function apply(operator: string, a: bigint, b: bigint): bigint {
  const operation = OPERATORS[operator] ?? refuse(`the arithmetic operator \`${operator}\``);
  if (b === 0n && '/%'.includes(operator)) throw new BadArithmetic('division by 0');
  return BigInt.asIntN(64, BigInt(operation(a, b)));
}

function literal(text: string): bigint {
  if (/^0[0-7]+$/.test(text)) return BigInt(`0o${text}`);
  if (/^(0|[1-9]\d*|0x[\da-f]+|10#\d+)$/i.test(text)) return BigInt(text.replace('10#', ''));
  if (text.includes('#')) refuse(`the number \`${text}\``);
  throw new BadArithmetic(`syntax error: operand expected (error token is "${text}")`);
}

/** The key of an array's item, from its expanded subscript. */
export function itemKey(shell: Shell, name: string, subscript: string): string {
  const variable = shell.variables.find(name);
  if (variable?.array === 'associative') return subscript;
  const index = Number(calculate(shell, subscript));
  return String(index < 0 ? nextIndex(variable) + index : index);
}

class Calculation {
  constructor(
    private shell: Shell,
    private depth: number,
  ) {}

  value(node: ArithmeticExpression): bigint {
    switch (node.type) {
      case 'ArithmeticGroup':
        return this.value(node.expression);
      case 'ArithmeticTernary':
        return this.value(this.value(node.test) ? node.consequent : node.alternate);
      case 'ArithmeticUnary':
        return this.unary(node);
      case 'ArithmeticBinary':
        return this.binary(node);
      case 'ArithmeticWord':
        return REFERENCE.test(node.value) ? this.read(node) : literal(node.value);
      default:
        return refuse('a command substitution that comes out of a variable in arithmetic');
    }
  }

  private place(node: ArithmeticExpression): { name: string; key: string } {
    const [, name, subscript] = (node.type === 'ArithmeticWord' && REFERENCE.exec(node.value)) || [];
    if (!name) throw new BadArithmetic('attempted assignment to non-variable');
    return { name, key: subscript ? itemKey(this.shell, name, subscript) : '0' };
  }

  private read(node: ArithmeticExpression): bigint {
    const { shell } = this;
    const { name, key } = this.place(node);
    const text = shell.variables.find(name)?.items.get(key) ?? builtInVariable(shell, name);
    if (shell.dialect === 'dash' && text && !/^\s*-?\d+\s*$/.test(text)) throw new BadArithmetic('Illegal number');
    if (text === undefined && shell.options.has('nounset') && shell.dialect === 'bash' && !shell.variables.find(name)) {
      fatal(shell, `${name}: unbound variable`);
    }
    return calculate(shell, text ?? '', this.depth + 1);
  }

  private write(node: ArithmeticExpression, value: bigint): bigint {
    const { name, key } = this.place(node);
    setVariable(this.shell, name, String(value), key);
    return value;
  }

  private unary({ operator, operand, prefix }: ArithmeticUnary): bigint {
    const value = this.value(operand);
    if (operator === '!') return BigInt(!value);
    if (operator === '~') return ~value;
    if (operator.length === 1) return apply(operator, 0n, value);
    if (this.shell.dialect === 'dash') refuse(`\`${operator}\` under \`sh\``);
    const changed = this.write(operand, operator === '++' ? value + 1n : value - 1n);
    return prefix ? changed : value;
  }

  private binary({ operator, left, right }: ArithmeticBinary): bigint {
    if (operator === '&&') return BigInt(Boolean(this.value(left) && this.value(right)));
    if (operator === '||') return BigInt(Boolean(this.value(left) || this.value(right)));
    if (operator === '=') return this.write(left, this.value(right));
    if (operator === '**' && this.shell.dialect === 'dash') throw new BadArithmetic('expecting primary');
    if (operator in OPERATORS) return apply(operator, this.value(left), this.value(right));
    return this.write(left, apply(operator.slice(0, -1), this.value(left), this.value(right)));
  }
}

/** Evaluates text in which `$` has already been expanded. */
export function calculate(shell: Shell, text: string, depth = 0): bigint {
  const body = text.trim();
  if (body === '') return 0n;
  if (/^\d+$/.test(body)) return literal(body);
  const script = parse(`((${body}))`);
  const command = script.commands[0]?.command;
  const expression = command?.type === 'ArithmeticCommand' ? command.expression : undefined;
  if (!expression || script.errors || expression.end < body.length + 2 || depth > MAX_DEPTH) {
    throw new BadArithmetic(`${body}: syntax error in expression`);
  }
  return new Calculation(shell, depth).value(expression);
}

/** In `(( ))`, `[[ ]]` and `let`, bad arithmetic is an ordinary failure. */
export async function orBadArithmetic(shell: Shell, running: Promise<number>): Promise<number> {
  try {
    return await running;
  } catch (thrown) {
    if (thrown instanceof BadArithmetic) return warn(shell, thrown.message);
    throw thrown;
  }
}
