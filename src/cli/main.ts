#!/usr/bin/env node
import { Argument, Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { GAMES, parseGameId } from '../games/catalogue';
import { deal } from './deal';
import { games } from './games';
import { hint } from './hint';
import { play } from './play';
import { puzzles } from './puzzles';
import { serve } from './serve';
import { solve } from './solve';
import { orUsageError, quote, systemCode, UsageError } from './usage-error';
import { verify } from './verify';

const program = new Command('spidercells')
  .description(
    'SpiderCells, Spider, FreeCell, Klondike, Pyramid, TriPeaks, Yukon and more solitaire games. With no command, serves the app.',
  )
  .version(version)
  .configureOutput({ outputError: () => undefined })
  .exitOverride();

program
  .command('serve', { isDefault: true })
  .description('serve the built site and its race broker')
  .option('--port <number>', 'the port (default: PORT, else 4321)')
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .option('--contact <link>', 'the contact link on the About page (default: CONTACT_URL)')
  .action(serve);

program
  .command('games')
  .description('list the games, with their ids')
  .option('--json', 'print a line of JSON for each game')
  .action(games);

const GAME_IDS = GAMES.map(({ id }) => id).join(', ');
const ONE_DEAL = new Argument('[deal]', 'the deal number');
const DEALS = new Argument('[deals]', 'a number such as 617, or a range such as 1-1000');
const ORDER = new Option('--order <way>', 'how a layout runs, if its lines do not show it');

/** A command that takes a game, and then its deals or a layout. */
const gameCommand = (name: string, deals: Argument): Command =>
  program
    .command(name)
    .argument('<game>', GAME_IDS, (id) => orUsageError(parseGameId(id)))
    .addArgument(deals)
    .option(
      '--board <file>',
      'in place of a deal, any position: as `deal` or another program prints it, or as it is typed',
    )
    .addOption(ORDER.choices(['rows', 'piles']));

gameCommand('deal', DEALS)
  .description('print the layouts of deals')
  .option('--json', 'print a line of JSON for each deal')
  .action(deal);

gameCommand('verify', ONE_DEAL)
  .description('replay a move list; exit with 0 if it wins and 1 if not')
  .argument('[file]', 'the move list (default: standard input)')
  .option('--json', 'print the verdict as JSON')
  .action(verify);

gameCommand('solve', DEALS)
  .description('say whether deals can be won, and how')
  .option('--shortest', 'go on for the shortest line, until it is proved or the time is up')
  .option('--time <seconds>', 'the most time for each deal', '10')
  .option('--after <moves>', 'solve the position after these moves')
  .option('--json', 'print a line of JSON for each deal')
  .action(solve);

gameCommand('hint', ONE_DEAL)
  .description('say what the coach would do, and why')
  .option('--after <moves>', 'advise on the position after these moves')
  .option('--json', 'print the advice as JSON')
  .action(hint);

gameCommand('play', DEALS)
  .description('have the coach play deals, without undo and without seeing hidden cards')
  .option('--json', 'print a line of JSON for each deal')
  .action(play);

program
  .command('puzzles')
  .description('list the puzzles that come with the app')
  .option('--json', 'print a line of JSON for each puzzle, with its solution')
  .action(puzzles);

/** Commander would pass an unknown command to `serve` and complain of an extra argument. */
function checkCommand(name = 'serve'): void {
  const names = program.commands.map((command) => command.name());
  if (name.startsWith('-') || name === 'help' || names.includes(name)) return;
  throw new UsageError(`${quote(name)} is not a command. Choose from ${names.join(', ')}.`);
}

process.stdout.on('error', (error) => {
  const code = systemCode(error);
  if (code === 'EPIPE') return;
  console.error(
    `spidercells: The output could not be written: ${code === 'ENOSPC' ? 'the disk is full' : code}.`,
  );
  process.exit(2);
});

try {
  checkCommand(process.argv[2]);
  await program.parseAsync();
} catch (error) {
  const askedForHelp = error instanceof CommanderError && error.exitCode === 0;
  const readerLeft = systemCode(error) === 'EPIPE';
  if (!askedForHelp && !readerLeft) {
    if (!(error instanceof UsageError || error instanceof CommanderError)) throw error;
    console.error(`spidercells: ${error.message.replace(/^error: /, '').replace(/\s+/g, ' ')}`);
    process.exitCode = 2;
  }
}
