/** The last step of `npm run build`. */
import { buildPage } from './bundle.ts';

await buildPage('map');
await buildPage('practice');
