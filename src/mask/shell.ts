// Engineers paste suggested commands into a privileged terminal, so no text from a dump may mean anything to a shell.
const PLAIN = /^[\w/][\w.:/@+-]*$/;

/** A value as one word of a command: a plain name, host, image or path is kept, and anything else is `<placeholder>`. */
export function shellWord(value: string, placeholder: string): string {
  return PLAIN.test(value) ? value : `<${placeholder}>`;
}
