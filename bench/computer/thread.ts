import { parentPort } from 'node:worker_threads';
import { outcomeOf, type Pairing } from './fixtures.ts';

parentPort?.on('message', (pairing: Pairing) => parentPort?.postMessage(outcomeOf(pairing)));
