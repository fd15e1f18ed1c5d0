// The program of a thread that reads logs.
import { workerData } from 'node:worker_threads';
import { serveLogs } from '../dump/log/serve.ts';
import type { WorkerSetup } from '../dump/log/worker-protocol.ts';
import type { Clause } from '../signature/schema.ts';
import { ClauseFilter } from './clause-filter.ts';

const setup = workerData as WorkerSetup<Clause[]>;
serveLogs(setup, new ClauseFilter(setup.clauses));
