export type TextShape = 'objects' | 'audit' | 'binary' | 'text';

const HEAD_BYTES = 4096;
const YAML_OBJECT =
  /^(?:\s*\n|#.*\n|---.*\n)*(?:- )?(?:apiVersion|kind|items|metadata|[a-z]\w*): ?[^]*?^[- ]*(?:kind|apiVersion|metadata):/m;
const JSON_OBJECT = /^\s*[{[][\s{]*"(?:apiVersion|kind|items|metadata)"/;

/** What a file of no known layout holds, judged by how it starts. */
export function shapeOf(bytes: Buffer): TextShape {
  const head = bytes.toString('latin1', 0, HEAD_BYTES);
  if (/^[^\n]*"apiVersion":"audit\.k8s\.io/.test(head)) return 'audit';
  if (JSON_OBJECT.test(head) || YAML_OBJECT.exec(head)?.index === 0) return 'objects';
  // A console log can start with a run of NULs, so those do not count.
  const text = head.replaceAll('\0', '');
  const controls = text.length - text.replace(/[\x01-\x07\x0e-\x1a\x1c-\x1f]/g, '').length;
  return controls > text.length / 25 || (text === '' && head !== '') ? 'binary' : 'text';
}

const NO_OBJECT_LINE = /^(?![a-z]\w*:(?:\s|$)|- |---|\.\.\.|[\s#{}\]]|\[\s*(?:\{|$)|$)|^[# \t]*\{"(?!apiV|kind)/gm;

/** Where the first line starts that shows a command, a log or a remark among the objects. */
export function endOfObjects(text: string, startsLine: boolean): number | undefined {
  NO_OBJECT_LINE.lastIndex = startsLine ? 0 : 1;
  return NO_OBJECT_LINE.exec(text)?.index;
}
