import type { Request } from '../../src/practice/stand-in/rest.ts';

/** What fails a test unless it is tolerated: a request that breaks a rule, no reply, or an error in the bot's log. */
export type Trouble = 'rejections' | 'silence' | 'errors';

/** Each is shown a club's requests when its test ends. */
export const audits: ((requests: readonly Request[]) => Promise<void>)[] = [];

const PINO_ERROR = 50;
const BOTS_OWN_FAULT = ['invalidBody', 'emptyMessage', 'tooLarge', 'unknownRoute', 'alreadyAcknowledged'];

/** Looks for trouble among the requests and log lines that are new since it last looked. */
export class Watch {
  readonly tolerated = new Set<Trouble>();
  /** Ids of interactions delivered twice, whose second acknowledgement is no fault of the bot. */
  readonly repeated = new Set<string>();
  readonly #requests: readonly Request[];
  readonly #logs: readonly string[];
  readonly #reported = new WeakSet<Request>();
  #logsRead = 0;

  constructor(requests: readonly Request[], logs: readonly string[]) {
    this.#requests = requests;
    this.#logs = logs;
  }

  check(silence?: string): void {
    const rejected = this.#requests.filter((each) => each.error && !this.#reported.has(each));
    for (const request of rejected) this.#reported.add(request);
    const lines = this.#logs.slice(this.#logsRead);
    this.#logsRead = this.#logs.length;

    const found: Record<Trouble, string[]> = {
      rejections: rejected
        .filter((request) => this.#isBotsFault(request))
        .map(({ method, path, error }) => `Discord would reject ${method} ${path}. ${error?.message}`),
      errors: lines.filter((line) => JSON.parse(line).level >= PINO_ERROR).map((line) => `The bot logged ${line}`),
      silence: silence ? [silence] : [],
    };
    const troubles = Object.entries(found).flatMap(([kind, all]) => (this.tolerated.has(kind as Trouble) ? [] : all));
    if (troubles.length > 0) throw new Error(troubles.join('\n'));
  }

  #isBotsFault({ error, path }: Request): boolean {
    const excused = () =>
      [...this.repeated].some((id) => path.includes(id)) ||
      this.#requests.some((other) => other.path === path && other.fault !== null);
    return BOTS_OWN_FAULT.includes(error?.kind ?? '') && !(error?.kind === 'alreadyAcknowledged' && excused());
  }
}
