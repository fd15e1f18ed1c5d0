import type { Fault } from './validate.ts';

/** The comments that `signatures new` leaves above what only the author can know. */
export const DRAFT_MARKS = {
  title: '# TODO: state the fault in your own words.',
  explanation: '# TODO: say what this means, and what usually causes it.',
  remedy: '# TODO: put the step that fixed it first. One step per line, with commands in backticks.',
};

export function unfilledParts(text: string): Fault[] {
  return Object.entries(DRAFT_MARKS)
    .filter(([, mark]) => text.includes(mark))
    .map(([key]) => ({ path: [key], message: 'is still a draft; fill it in and remove the TODO above it' }));
}
