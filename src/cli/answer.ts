// The output options and the output handling that `check` and `timeline` share.
import type { InferredOptionTypes, Options } from 'yargs';
import { expandInputs } from '../archive/inputs.ts';
import type { AskOptions } from '../ask.ts';
import type { Format, RenderOptions } from '../report/render/index.ts';
import { ANALYZE_OPTIONS } from './analyze-command.ts';
import { limitsOf } from './options.ts';
import { planOutputs, STANDARD_STREAM, writeWhole } from './output.ts';
import { withProgress } from './progress.ts';
import { terminalOptions } from './terminal.ts';

export const ANSWER_OPTIONS = {
  cluster: { ...ANALYZE_OPTIONS.cluster, describe: 'Only this cluster' },
  format: { ...ANALYZE_OPTIONS.format, group: 'Output:' },
  output: { ...ANALYZE_OPTIONS.output, group: 'Output:' },
  anonymize: { ...ANALYZE_OPTIONS.anonymize, group: 'Output:' },
} as const satisfies Record<string, Options>;

export async function answer<Answer>(
  given: string[],
  args: InferredOptionTypes<typeof ANSWER_OPTIONS>,
  ask: (inputs: string[], options: AskOptions) => Promise<Answer>,
  render: (answer: Answer, format: Format, options?: RenderOptions) => string,
): Promise<Answer> {
  const options = { cluster: args.cluster, anonymize: args.anonymize, limits: limitsOf(args) };
  const inputs = await expandInputs(given);
  const outputs = planOutputs(args.output ?? [], args.format, inputs);
  const result = await withProgress((onProgress) => ask(inputs, { ...options, onProgress }));
  for (const { path, format } of outputs) {
    if (path === STANDARD_STREAM) process.stdout.write(render(result, format, terminalOptions()));
    else writeWhole(path, render(result, format));
  }
  return result;
}
