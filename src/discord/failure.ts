import { DiscordAPIError, HTTPError } from 'discord.js';

export function errorCode(error: unknown): string | number | undefined {
  return error instanceof Error && 'code' in error ? (error.code as string | number) : undefined;
}

/** Discord will not take this message, however often it is sent. */
export function isRejection(error: unknown): boolean {
  return error instanceof DiscordAPIError && [400, 403, 413].includes(error.status);
}

/**
 * All that may be logged of an error. A failed request carries its body and a URL with the interaction's
 * token, and any error's message may quote a name, so only the kind, the code and the call stack are kept.
 */
export function describeFailure(error: unknown): object {
  if (!(error instanceof Error)) return { kind: typeof error };
  const status = error instanceof DiscordAPIError || error instanceof HTTPError ? error.status : undefined;
  const stack = error.stack?.split('\n').filter((line) => line.startsWith('    at '));
  return { kind: error.name, code: errorCode(error), status, stack };
}
