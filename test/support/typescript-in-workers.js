// Given to Node with --import. On Node 20 neither tsx nor vitest lets a worker thread load TypeScript by itself.
import { isMainThread } from 'node:worker_threads';

if (!isMainThread) (await import('tsx/esm/api')).register();
