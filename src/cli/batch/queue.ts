import { fork, type ChildProcess } from 'node:child_process';
import { extname, resolve } from 'node:path';
import { shortestDistinctEndings } from '../../archive/inputs.ts';
import { failureOf, type Outcome } from '../../report/summary.ts';
import type { Job } from './batch-job.ts';

const WORKER = new URL(`batch-job${extname(import.meta.url)}`, import.meta.url);
const LONGEST_NAME = 60;
const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'] as const;

/** A name for each upload's reports, distinct even where the file system ignores case. */
export function reportNames(
  uploads: string[],
  isTaken: (name: string, upload: string) => boolean = () => false,
): string[] {
  const taken = new Set<string>();
  return shortestDistinctEndings(uploads.map((upload) => resolve(upload))).map((ending, index) => {
    const stem = Array.from(ending.replace(/^\.|[\p{Cc}<>:"|?*\\/]/gu, '_'))
      .slice(0, LONGEST_NAME)
      .join('');
    let name = stem;
    const isFree = (): boolean => !taken.has(name.normalize().toLowerCase()) && !isTaken(name, uploads[index]!);
    for (let number = 2; !isFree(); number++) name = `${stem}-${number}`;
    taken.add(name.normalize().toLowerCase());
    return name;
  });
}

function runJob(job: Job, workers: Set<ChildProcess>): Promise<Outcome> {
  return new Promise((resolve) => {
    const fail = (reason: string): void => resolve(failureOf(job.upload, reason));
    let outcome: Outcome | undefined;
    const worker = fork(WORKER, { stdio: 'ignore' });
    workers.add(worker);
    worker
      .on('message', (message: Outcome) => (outcome = message))
      .on('error', ({ message }) => fail(message))
      .on('close', (status, signal) => {
        workers.delete(worker);
        if (outcome) resolve(outcome);
        else
          fail(
            signal
              ? `the analysis was ended by ${signal}, perhaps for lack of memory`
              : `the analysis failed with status ${status}`,
          );
      })
      .send(job);
  });
}

export async function runQueue<One extends Job>(
  jobs: One[],
  atOnce: number,
  onDone: (job: One, outcome: Outcome, done: number) => void,
): Promise<Outcome[]> {
  const waiting = jobs.values();
  const outcomes: Outcome[] = [];
  const workers = new Set<ChildProcess>();
  // The handler is removed after one call, so sending the signal again ends this process in the default way.
  const passOn = (signal: NodeJS.Signals): void => {
    for (const worker of workers) worker.kill();
    process.kill(process.pid, signal);
  };
  const lane = async (): Promise<void> => {
    for (const job of waiting) {
      const outcome = await runJob(job, workers);
      onDone(job, outcome, outcomes.push(outcome));
    }
  };
  for (const signal of STOP_SIGNALS) process.once(signal, passOn);
  try {
    await Promise.all(Array.from({ length: Math.min(atOnce, jobs.length) }, lane));
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, passOn);
  }
  return outcomes;
}
