// Analyzes one upload in a process of its own, so that not even running out of memory stops the queue.
import '../tune-v8.ts';
import { analyze, type AnalyzeOptions } from '../../analyze.ts';
import { render } from '../../report/render/index.ts';
import { failureOf, outcomeOf, type Outcome } from '../../report/summary.ts';
import { describeFailure } from '../failure.ts';
import { writeWhole, type Output } from '../output.ts';

export interface Job {
  upload: string;
  options: AnalyzeOptions;
  outputs: Output[];
}

async function work({ upload, options, outputs }: Job): Promise<Outcome> {
  try {
    const report = await analyze(upload, options);
    for (const { path, format } of outputs) writeWhole(path, await render(report, format));
    return outcomeOf(report, outputs[0]!.path);
  } catch (error) {
    return failureOf(upload, describeFailure(error).join('; '));
  }
}

// The batch was killed.
process.once('disconnect', () => process.exit());
process.once('message', async (job: Job) => process.send?.(await work(job), () => process.exit()));
