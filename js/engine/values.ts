import { OptionError, quote } from '../core/errors.ts';

/** The values that a setting or limit may take. The kinds are those of UCI options. */
export type Domain =
  | { kind: 'spin'; min: number; max: number }
  | { kind: 'check' }
  | { kind: 'combo'; choices: readonly string[] }
  | { kind: 'string' };

export function refuseOption(reason: string): never {
  throw new OptionError('invalid-option', reason);
}

export function refuseValue(name: string, expected: string, value: unknown): never {
  const isPlain = value === null || typeof value === 'number' || typeof value === 'boolean';
  const found = typeof value === 'string' ? quote(value) : isPlain ? value : `a value of type ${typeof value}`;
  refuseOption(`${name} must be ${expected}, not ${found}`);
}

function expectation(domain: Domain, value: unknown): [description: string, isMet: boolean] {
  switch (domain.kind) {
    case 'spin':
      return [
        `a whole number from ${domain.min} to ${domain.max}`,
        Number.isInteger(value) && (value as number) >= domain.min && (value as number) <= domain.max,
      ];
    case 'check':
      return ['true or false', typeof value === 'boolean'];
    case 'combo':
      return [`one of ${domain.choices.join(', ')}`, domain.choices.includes(value as string)];
    case 'string':
      return ['a string', typeof value === 'string'];
  }
}

export function checkValue(name: string, domain: Domain, value: unknown): void {
  const [description, isMet] = expectation(domain, value);
  if (!isMet) refuseValue(name, description, value);
}

/** Catches `bestMove(fen, 500)` and the like, which would otherwise pass for having no options. */
export function checkOptions(options: unknown): void {
  if (typeof options !== 'object' || options === null) refuseValue('The options', 'an object', options);
  const { signal } = options as { signal?: AbortSignal };
  if (signal !== undefined && typeof signal?.aborted !== 'boolean') refuseValue('signal', 'an AbortSignal', signal);
}

/** The entries of `options` that have a value. A misspelt name is refused, since ignoring it would mislead. */
export function givenEntries<Name extends string>(options: object, names: readonly Name[]): [Name, unknown][] {
  const entries = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [name] of entries) {
    if (!names.includes(name as Name)) refuseOption(`There is no option ${quote(name)}; there are ${names.join(', ')}`);
  }
  return entries as [Name, unknown][];
}
