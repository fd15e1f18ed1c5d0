import { stripVTControlCharacters } from 'node:util';

/** Stands in for string-width, whose Unicode tables cost every run about 20 ms. yargs measures only our ASCII help. */
export default function asciiWidth(text: string): number {
  return stripVTControlCharacters(text).length;
}
