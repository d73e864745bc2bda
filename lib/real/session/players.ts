import type { Options } from '@anthropic-ai/claude-agent-sdk';
import type { Surface } from '../../protocol/names';
import { converse } from './converse';
import type { Context, Driver } from './driver';
import { driverFor } from './drivers';
import { converse as converseInTerminal } from './terminal/converse';
import { driverFor as terminalDriverFor } from './terminal/drivers';

interface Player {
  /** Runs the runtime to the end of the driver's turns, and notes in the journal what happens. */
  converse(context: Context, own: Options, driver: Driver): Promise<void>;
  driverFor: typeof driverFor;
}

const PLAYERS: Record<Surface, Player> = {
  sdk: { converse, driverFor },
  terminal: { converse: converseInTerminal, driverFor: terminalDriverFor },
};

export const playerOf = ({ job }: Context): Player => PLAYERS[job.surface ?? 'sdk'];
