/** Adds the filter and the copy buttons, and unfolds what a link leads to. The page is complete without it. */
export const SCRIPT = String.raw`
const filter = document.getElementById('filter');
const [search, kind] = filter?.querySelectorAll('input, select') ?? [];
const cards = [...document.querySelectorAll('.finding')];
const texts = cards.map((card) => card.textContent.toLowerCase());
const MOST_UNFOLDED = 5;
const SHORTEST_MARKED = 2;
let unfolded = [];

function unmark(card) {
  const marks = card.querySelectorAll('mark');
  for (const mark of marks) mark.replaceWith(mark.textContent);
  if (marks.length > 0) card.normalize();
}

function markMatches(card, pattern) {
  const walker = document.createTreeWalker(card, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    const parts = node.data.split(pattern);
    if (parts.length === 1 || node.parentElement.closest('button')) continue;
    const marked = (textContent) => Object.assign(document.createElement('mark'), { textContent });
    node.replaceWith(...parts.map((part, index) => (index % 2 === 1 ? marked(part) : part)));
  }
}

function open(element) {
  const opened = [];
  for (let details = element.closest('details'); details; details = details.parentElement.closest('details')) {
    if (!details.open) opened.push(details);
    details.open = true;
  }
  return opened;
}

function applyFilter() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const shown = cards.filter(
    (card, index) => [card.dataset.role, ''].includes(kind.value) && words.every((word) => texts[index].includes(word)),
  );
  for (const details of unfolded) details.open = false;
  unfolded = [];
  for (const card of cards) {
    unmark(card);
    card.classList.toggle('filtered', !shown.includes(card));
  }
  const marked = words.filter((word) => word.length >= SHORTEST_MARKED).map((word) => word.replace(/\W/g, '\\$&'));
  for (const card of marked.length > 0 ? shown : []) {
    markMatches(card, new RegExp('(' + marked.join('|') + ')', 'i'));
    const first = card.querySelector('mark');
    const isInTitle = first?.closest('summary')?.parentElement === card;
    if (first && !isInTitle && shown.length <= MOST_UNFOLDED) unfolded.push(...open(first));
  }
  filter.querySelector('output').value = shown.length + ' of ' + cards.length;
  document.getElementById('no-match').hidden = shown.length > 0;
}

function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (!target?.matches('.finding, [id^="evidence-"]')) return;
  if (target.matches('.filtered')) {
    search.value = kind.value = '';
    applyFilter();
  }
  open(target.matches('details') ? target : target.querySelector('details'));
  target.scrollIntoView();
}

async function copy(code, button) {
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = 'Copied';
  } catch {
    // A page that is served without TLS has no clipboard.
    getSelection().selectAllChildren(code);
    button.textContent = 'Selected';
  }
  setTimeout(() => (button.textContent = 'Copy'), 1500);
}

for (const code of document.querySelectorAll('.command')) {
  const button = Object.assign(document.createElement('button'), { className: 'copy', textContent: 'Copy' });
  button.addEventListener('click', () => copy(code, button));
  code.after(button);
}
if (filter) {
  filter.hidden = false;
  filter.addEventListener('input', applyFilter);
  // After Back, the browser fills the fields in again without an input event, and only once the page is shown.
  for (const type of ['pageshow', 'popstate']) addEventListener(type, () => setTimeout(applyFilter));
  applyFilter();
}
addEventListener('click', (event) => reveal(event.target.closest('a[href^="#"]')?.getAttribute('href') ?? ''));
reveal(location.hash);
`;
