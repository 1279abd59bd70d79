<script>
import Fuse from 'fuse.js';
import { records, words } from './data.js';

const articles = records(2500).map((record) => ({ ...record, body: words(260) }));
const index = new Fuse(articles, { keys: ['name', 'body'], ignoreLocation: true });

function findArticles(text) {
  return text ? index.search(text).slice(0, 10) : [];
}

let query = $state('');
const results = $derived(findArticles(query));
</script>

<input bind:value={query} />
{#each results as { item } (item.id)}<p>{item.name}</p>{/each}
