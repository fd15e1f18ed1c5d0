// What a Go program's output says about its source.

const FRAME = /^\s*((?:[\w.-]+\/)*[\w-]+)\.(?:\(\*?\w+(?:\[\.\.\.\])?\)\.)?([\w.]+)(?:\[\.\.\.\])?\(.*\)\s*$/gm;
/** The standard library has no host in its paths. Kubernetes' own packages only pass a panic on. */
const OWN_PACKAGE = /^(?:main$|(?!k8s\.io|sigs\.k8s\.io|go\.uber\.org|golang\.org)\w+\.[\w.]+\/)/;
const MOST_FRAMES = 4;

/** The innermost functions of a panic's stack that are the program's own. A closure counts as its function. */
export function framesOf(text: string): string[] {
  const stack = text.replaceAll('\\n', '\n').replaceAll('\\t', '\t');
  const start = stack.search(/goroutine \d+ \[/);
  const names = [...(start < 0 ? [] : stack.slice(start).matchAll(FRAME))]
    .filter(([, path = '']) => OWN_PACKAGE.test(path))
    .flatMap(([, , name = '']) => name.split('.').findLast((part) => !/^(?:func|gowrap)?\d+$/.test(part)) ?? []);
  return [...new Set(names)].slice(0, MOST_FRAMES);
}

/** The files that klog headers name. */
export function sourceFilesOf(text: string): string[] {
  return [...text.matchAll(/ ([\w-]+\.go):\d+\]/g)].map(([, file]) => file!);
}
