// Numbers and times in words. Nothing here depends on the locale or the clock.
import { plural } from '../dump/plural.ts';

export function figure(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function amount(count: number, noun: string): string {
  return `${figure(count)} ${count === 1 ? noun : plural(noun)}`;
}

export function size(bytes: number): string {
  if (bytes < 1e3) return amount(bytes, 'byte');
  if (bytes < 1e6) return `${Math.round(bytes / 1e3)} kB`;
  return bytes < 1e9 ? `${Math.round(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

export function secondsBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / 1000;
}

export function duration(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (seconds < 60) return `${Math.round(seconds)} s`;
  if (minutes < 120) return `${minutes} min`;
  if (minutes >= 48 * 60) return `${Math.round(minutes / (24 * 60))} days`;
  return `${Math.floor(minutes / 60)} h${minutes % 60 === 0 ? '' : ` ${minutes % 60} min`}`;
}

/** The date is left out on the day of the capture. */
export function moment(time: string, capturedAt: string | null = null): string {
  const clock = `${time.slice(11, 16)}Z`;
  return time.slice(0, 10) === capturedAt?.slice(0, 10) ? clock : `${time.slice(0, 10)} ${clock}`;
}
