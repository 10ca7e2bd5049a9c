// The command line in a checkout: installs and builds what is missing, then runs the TypeScript source.
import { ensureBuilt, ensureInstalled, ensureMessages } from './setup.js';

const [command = 'serve', ...rest] = process.argv.slice(2);
const serves = command === 'serve' || /^--(port|host|contact)/.test(command);

ensureInstalled();
await ensureMessages();
if (serves && !rest.includes('--help')) ensureBuilt();

// npm runs scripts from the project's root, but a file's path is meant from where it was typed.
const typedIn = process.env['INIT_CWD'];
if (typedIn && process.env['npm_lifecycle_event'] === 'cli') process.chdir(typedIn);

const { register } = await import('tsx/esm/api');
register();
await import('../src/cli/main.js');
