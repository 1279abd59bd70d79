<script>
const { berth } = $props();
</script>

<p>{berth.name}: {berth.amount.toLocaleString()} a month</p>
