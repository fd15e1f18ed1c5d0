import { fork } from 'node:child_process';
import { extname, resolve } from 'node:path';
import { shortestDistinctEndings } from '../../archive/inputs.ts';
import { failureOf, type Outcome } from '../../report/summary.ts';
import type { Job } from './worker.ts';

const WORKER = new URL(`worker${extname(import.meta.url)}`, import.meta.url);
const LONGEST_NAME = 60;

/** A name for each upload's reports, distinct even where the file system ignores case. */
export function reportNames(uploads: string[]): string[] {
  const taken = new Set<string>();
  return shortestDistinctEndings(uploads.map((upload) => resolve(upload))).map((ending) => {
    const stem = Array.from(ending.replace(/^\.|[\p{Cc}<>:"|?*\\/]/gu, '_'))
      .slice(0, LONGEST_NAME)
      .join('');
    let name = stem;
    for (let number = 2; taken.has(name.normalize().toLowerCase()); number++) name = `${stem}-${number}`;
    taken.add(name.normalize().toLowerCase());
    return name;
  });
}

function runJob(job: Job): Promise<Outcome> {
  return new Promise((resolve) => {
    const fail = (reason: string): void => resolve(failureOf(job.upload, reason));
    let outcome: Outcome | undefined;
    fork(WORKER, { stdio: 'ignore' })
      .on('message', (message: Outcome) => (outcome = message))
      .on('error', ({ message }) => fail(message))
      .on('close', (status, signal) => {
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

export async function runQueue(jobs: Job[], atOnce: number, onDone: (done: number) => void): Promise<Outcome[]> {
  const waiting = jobs.values();
  const outcomes: Outcome[] = [];
  const lane = async (): Promise<void> => {
    for (const job of waiting) onDone(outcomes.push(await runJob(job)));
  };
  await Promise.all(Array.from({ length: Math.min(atOnce, jobs.length) }, lane));
  return outcomes;
}
