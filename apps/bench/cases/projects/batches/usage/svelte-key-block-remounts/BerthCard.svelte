<script>
const { berth, active, onpick } = $props();
</script>

<article class="card" style:color={active ? 'teal' : null}>
  <button type="button" id="pick-{berth.id}" onclick={() => onpick(berth.id)}>Pick</button>
  <h3>{berth.name}</h3>
  {#each berth.note.split(' ').slice(0, 5) as tag}<small>{tag}, </small>{/each}
</article>
