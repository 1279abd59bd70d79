<script>
import { holdSplash } from './splash.js';

const ready = Promise.all([fetch('/api/projects').then((response) => response.json()), holdSplash()]);
</script>

{#await ready}
  <p>Loading</p>
{:then [projects]}
  <h1>We design small buildings for wet and windy places, and make them last</h1>
  {#each projects as project}<p>{project}</p>{/each}
{/await}
