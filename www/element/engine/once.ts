/** Memoizes `start`. After a failure, the next call retries. */
export function once<Result>(start: () => Promise<Result>): () => Promise<Result> {
  let started: Promise<Result> | undefined;
  const forget = (error: unknown): never => {
    started = undefined;
    throw error;
  };
  return () => (started ??= start().catch(forget));
}
