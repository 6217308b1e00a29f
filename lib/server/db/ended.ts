/**
 * The answer to a statement whose transaction is over. One call to Prisma may be several statements, and it sends the
 * rest even after a time-out has rolled back the first. They would be committed alone, or with a stranger's.
 */
export function transactionEnded(): Promise<never> {
  return Promise.reject(new Error("The transaction has ended."));
}
