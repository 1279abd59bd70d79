<script>
const { onshow } = $props();
</script>

<button id="show" type="button" onclick={onshow}>Examples</button>
