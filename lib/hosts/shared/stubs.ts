import type { ProgramStub } from '../../engine/job';

/** The first stub that fits a call. `program` may be a path, of which only the last part counts. */
export function pickStub(stubs: ProgramStub[], program: string, args: string[]): ProgramStub | undefined {
  const name = program.slice(program.lastIndexOf('/') + 1);
  const line = args.join(' ');
  return stubs.find((stub) => stub.program === name && line.includes(stub.when ?? ''));
}
