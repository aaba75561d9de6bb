import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** The package's folder, whether this runs from `src/` or from `dist/`. */
export const ROOT = dirname(createRequire(import.meta.url).resolve('voidwarden/package.json'));
