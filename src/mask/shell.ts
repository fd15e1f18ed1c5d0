// Engineers paste suggested commands into a privileged terminal, so no text from a dump may mean anything to a shell.
const PLAIN = /^(?:[\w/][\w.:/@+-]{0,999}|\[[\da-f:.]{2,45}\](?::\d{1,5})?)$/i;
/** What starts another command, another step, or a span of code. */
const BREAK = /[`;|&\p{Cc}\p{Zl}\p{Zp}]|\$[({]|[<>]\(/u;

/** A value as one word of a command: a plain name, host, image or path is kept, and anything else is `<placeholder>`. */
export function shellWord(value: string, placeholder: string): string {
  return PLAIN.test(value) ? value : `<${placeholder}>`;
}

/** A value as part of a sentence. People copy names out of sentences too, so it ends where a command could start. */
export function inertText(value: string): string {
  const text = value.replaceAll('\t', ' ').trimEnd();
  const end = text.search(BREAK);
  return end < 0 ? text : `${text.slice(0, end).trimEnd()}…`;
}
