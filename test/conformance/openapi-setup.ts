import { expect } from 'vitest';
import { audits } from '../support/watch.ts';

audits.push(async (requests) => {
  // Loaded here, so that a test with no club does not pay for reading the spec.
  const { departures } = await import('./openapi.ts');
  // Attachments come from the CDN, which the spec does not describe.
  const toApi = requests.filter(({ route }) => route !== 'download');
  expect(toApi.flatMap((sent) => departures(sent).map((why) => `${sent.method} ${sent.path}: ${why}`))).toEqual([]);
});
