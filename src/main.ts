#!/usr/bin/env node
import { dispatch } from './cli/dispatch.ts';
import { Problem } from './cli/problems.ts';

try {
  await dispatch(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Problem)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
// Idle connections and requests that were given up on would keep the process alive.
process.exit();
