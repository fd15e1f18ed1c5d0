/** Adds the filter, and unfolds what a link leads to. The page is complete without it. */
export const SCRIPT = `
const filter = document.getElementById('filter');
const cards = [...document.querySelectorAll('.finding')];
function applyFilter() {
  const words = filter.querySelector('input').value.toLowerCase().split(/\\s+/);
  const role = filter.querySelector('select').value;
  for (const card of cards) {
    const text = card.textContent.toLowerCase();
    card.hidden = (role !== '' && card.dataset.role !== role) || !words.every((word) => text.includes(word));
  }
  filter.querySelector('output').value = cards.filter((card) => !card.hidden).length + ' of ' + cards.length;
}
function unfold(hash) {
  const target = document.getElementById(hash.slice(1));
  if (!target) return;
  target.hidden = false;
  const details = target.closest('details') ?? target.querySelector('details');
  if (details) details.open = true;
}
if (filter) {
  filter.hidden = false;
  filter.addEventListener('input', applyFilter);
  applyFilter();
}
addEventListener('click', (event) => unfold(event.target.closest('a[href^="#"]')?.getAttribute('href') ?? ''));
unfold(location.hash);
`;
