import type { Report } from '../report.ts';
import { escapeControls } from './printable.ts';

export const asJson = (value: unknown): string => `${escapeControls(JSON.stringify(value, null, 2))}\n`;

export function renderJson(report: Report): string {
  return asJson(report);
}
