import pLimit, { type LimitFunction } from 'p-limit';

/** Lets each user have one job at a time in a shared queue, so that ten games of one user get no more than one of another. */
export class FairShare {
  readonly #queues = new Map<string, { readonly limit: LimitFunction; jobs: number }>();

  async run<T>(userId: string, job: () => Promise<T>): Promise<T> {
    const queue = this.#queues.get(userId) ?? { limit: pLimit(1), jobs: 0 };
    this.#queues.set(userId, queue);
    queue.jobs += 1;
    try {
      return await queue.limit(job);
    } finally {
      queue.jobs -= 1;
      if (queue.jobs === 0) this.#queues.delete(userId);
    }
  }
}
