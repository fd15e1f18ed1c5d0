import type { Report } from '../report.ts';
import { escapeControls } from './printable.ts';

export function renderJson(report: Report): string {
  return `${escapeControls(JSON.stringify(report, null, 2))}\n`;
}
