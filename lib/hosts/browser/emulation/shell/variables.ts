export interface Variable {
  /** A plain value is the item `0`. Empty for a variable that is only declared. */
  items: Map<string, string>;
  array?: 'indexed' | 'associative';
  exported?: boolean;
  readonly?: boolean;
  integer?: boolean;
}

type Scope = Map<string, Variable>;

export const NAME = /^[A-Za-z_]\w*$/;

function copy(variable: Variable): Variable {
  return { ...variable, items: new Map(variable.items) };
}

/** A shell's variables: the global scope, then one for each running function. */
export class Variables {
  private constructor(private scopes: Scope[]) {}

  static fromEnvironment(env: Record<string, string>): Variables {
    const variables = new Variables([new Map()]);
    for (const [name, value] of Object.entries(env)) {
      variables.declare(name).items.set('0', value);
      variables.declare(name).exported = true;
    }
    return variables;
  }

  clone(): Variables {
    const copyScope = (scope: Scope): Scope => new Map([...scope].map(([name, variable]) => [name, copy(variable)]));
    return new Variables(this.scopes.map(copyScope));
  }

  find(name: string): Variable | undefined {
    return this.scopes.findLast((scope) => scope.has(name))?.get(name);
  }

  get(name: string): string | undefined {
    return this.find(name)?.items.get('0');
  }

  /** The visible variable, or else a new global one. */
  declare(name: string): Variable {
    const variable = this.find(name) ?? { items: new Map() };
    if (!this.find(name)) this.scopes[0]?.set(name, variable);
    return variable;
  }

  declareLocal(name: string): Variable {
    const scope = this.scopes.at(-1);
    const variable = scope?.get(name) ?? { items: new Map(), exported: this.find(name)?.exported };
    scope?.set(name, variable);
    return variable;
  }

  unset(name: string): void {
    const scope = this.scopes.findLast((candidate) => candidate.has(name));
    if (scope === this.scopes[0]) scope?.delete(name);
    else scope?.set(name, { items: new Map() });
  }

  async inNewScope<T>(work: () => Promise<T>): Promise<T> {
    this.scopes.push(new Map());
    try {
      return await work();
    } finally {
      this.scopes.pop();
    }
  }

  setArray(name: string, values: string[]): void {
    const variable = this.declare(name);
    variable.array = 'indexed';
    variable.items = new Map(values.map((value, index) => [String(index), value]));
  }

  environment(): Record<string, string> {
    const visible = new Map(this.scopes.flatMap((scope) => [...scope]));
    const exported = [...visible].filter(([, { exported, array, items }]) => exported && !array && items.has('0'));
    return Object.fromEntries(exported.map(([name, { items }]) => [name, items.get('0') ?? '']));
  }
}

export function sortedItems(variable: Variable | undefined): [key: string, value: string][] {
  const items = [...(variable?.items ?? [])];
  return variable?.array === 'associative' ? items : items.sort(([a], [b]) => Number(a) - Number(b));
}

export function nextIndex(variable: Variable | undefined): number {
  return Number(sortedItems(variable).at(-1)?.[0] ?? -1) + 1;
}
