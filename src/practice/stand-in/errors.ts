const ERRORS = {
  unauthorised: [401, 0, '401: Unauthorized'],
  unknownRoute: [404, 0, '404: Not Found'],
  serverError: [500, 0, '500: Internal Server Error'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  missingAccess: [403, 50001, 'Missing Access'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  closedDms: [403, 50007, 'Cannot send messages to this user'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  archivedThread: [400, 50083, 'Thread is archived'],
  noMutualServer: [403, 50278, 'Cannot send messages to this user due to having no mutual guilds'],
  entryPointDropped: [400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation."],
  openingDmsTooFast: [400, 40003, 'You are opening direct messages too fast'],
  oldMessageEdits: [429, 30046, 'Maximum number of edits to messages older than 1 hour reached.'],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type'],
  tooManyThreads: [400, 160006, 'Maximum number of active threads reached'],
  rateLimited: [429, 0, 'You are being rate limited.'],
  lockedThread: [403, 160005, 'Thread is locked'],
} as const;

/** An error response of Discord's API. */
export class ApiError extends Error {
  readonly kind: keyof typeof ERRORS;
  readonly status: number;
  readonly body: object;

  constructor(kind: keyof typeof ERRORS, reason?: string, path: readonly PropertyKey[] = []) {
    const [status, code, message] = ERRORS[kind];
    super(reason ? `${message}: ${reason}` : message);
    this.kind = kind;
    this.status = status;
    const fault: object = { _errors: [{ code: 'INVALID', message: reason }] };
    this.body = { code, message, errors: reason && path.reduceRight((inner, key) => ({ [key]: inner }), fault) };
  }
}

/** Rejects a request as Discord rejects one that breaks a limit. */
export function demand(holds: unknown, reason: string): asserts holds {
  if (!holds) throw new ApiError('invalidBody', reason);
}
