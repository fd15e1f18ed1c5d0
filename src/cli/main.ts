#!/usr/bin/env node
import './tune-v8.ts';
import { reportFailure } from './failure.ts';
import { run } from './program.ts';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen enough.
  if (error.code !== 'EPIPE') reportFailure(new Error(`cannot write to standard output: ${error.message}`));
  process.exit();
});
process.stderr.on('error', () => {});
process.on('uncaughtException', (error) => {
  reportFailure(error);
  process.exit();
});

// The process then ends by itself, since process.exit() would cut off output that a pipe has not yet taken.
await run(process.argv.slice(2)).catch(reportFailure);
