import { RESTJSONErrorCodes as Code, DiscordAPIError, HTTPError } from 'discord.js';

export type ErrorCode = string | number | undefined;

const UNSENDABLE: readonly ErrorCode[] = [
  Code.InvalidFormBodyOrContentType,
  Code.RequestEntityTooLarge,
  Code.FileUploadedExceedsMaximumSize,
  Code.MessageWasBlockedByAutomaticModeration,
  Code.ExplicitContentCannotBeSentToTheDesiredRecipient,
];

export function errorCode(error: unknown): ErrorCode {
  return error instanceof Error && 'code' in error ? (error.code as string | number) : undefined;
}

/** Discord has turned the request down, as opposed to losing it. */
export function isRejection(error: unknown): boolean {
  return error instanceof DiscordAPIError && [400, 403, 413].includes(error.status);
}

/** Discord will not take this message, however often it is sent. */
export function isUnsendable(error: unknown): boolean {
  return UNSENDABLE.includes(errorCode(error)) || (error instanceof DiscordAPIError && error.status === 413);
}

/** The fields that a 50035 finds fault with, such as `components.0.content`. Its messages may quote them, so they go. */
function pathsIn(errors: unknown, path: readonly string[] = []): string[] {
  if (typeof errors !== 'object' || errors === null) return [];
  return Object.entries(errors).flatMap(([key, inner]) =>
    key === '_errors' ? path.join('.') : pathsIn(inner, [...path, key]),
  );
}

function faultyFields(error: unknown): string[] {
  return error instanceof DiscordAPIError && 'errors' in error.rawError ? pathsIn(error.rawError.errors) : [];
}

/**
 * All that may be logged of an error. A failed request carries its body and a URL with the interaction's
 * token, and any error's message may quote a name, so only the kind, the code and the call stack are kept.
 */
export function describeFailure(error: unknown): object {
  if (!(error instanceof Error)) return { kind: typeof error };
  const status = error instanceof DiscordAPIError || error instanceof HTTPError ? error.status : undefined;
  const stack = error.stack?.split('\n').filter((line) => line.startsWith('    at '));
  const fields = faultyFields(error);
  return { kind: error.name, code: errorCode(error), status, fields: fields.length > 0 ? fields : undefined, stack };
}
