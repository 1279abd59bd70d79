<script>
import { words } from './data.js';
import Snippet from './Snippet.svelte';
import TabBar from './TabBar.svelte';

const line = (_, index) =>
  `const ${words(1)}${index} = await client.get('/${words(1)}', { limit: ${index} });`;
const examples = Array.from({ length: 12 }, () => ({
  language: 'javascript',
  code: Array.from({ length: 16 }, line).join('\n'),
}));
let shown = $state(false);
</script>

<h1>API reference</h1>
<TabBar onshow={() => (shown = true)} />
{#if shown}
  {#each examples as example}
    <Snippet {example} />
  {/each}
{/if}
