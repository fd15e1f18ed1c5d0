import { countLines } from './document.ts';

interface Layout {
  kind: RegExp;
  metadata: RegExp;
  name: RegExp;
  revision: RegExp;
}

const layouts = new Map<number, Layout>();

function layoutAt(indent: number): Layout {
  const top = ' '.repeat(indent);
  const layout = layouts.get(indent) ?? {
    kind: new RegExp(String.raw`(?:^|\n)${top}kind: (\w+)`),
    metadata: new RegExp(String.raw`\n${top}metadata:\r?\n`),
    name: new RegExp(String.raw`\n${top}  name: "?([^\s"]+)`),
    revision: new RegExp(String.raw`\n${top}  resourceVersion: (\S+)\r?\n(?:.*\n)?${top}  uid: (\S+)`),
  };
  layouts.set(indent, layout);
  return layout;
}

/** An object's identity as `oc` prints it, read without parsing. Any other style gives undefined or empty texts. */
export function peek(text: string): { kind: string; name: string; revision: string } | undefined {
  const layout = layoutAt(/^( *)\S/m.exec(text)?.[1]?.length ?? 0);
  const kind = layout.kind.exec(text)?.[1];
  const metadata = layout.metadata.exec(text);
  if (!kind || !metadata) return undefined;
  const rest = text.slice(metadata.index);
  const name = layout.name.exec(rest)?.[1] ?? '';
  const revision = kind === 'Pod' ? layout.revision.exec(rest) : undefined;
  return { kind, name, revision: revision ? `${name} ${revision[1]} ${revision[2]} ${countLines(text)}` : '' };
}
