<script setup>
defineProps(['items']);
</script>

<template>
  <p>Worth {{ items.reduce((sum, item) => sum + item.amount, 0).toLocaleString() }}</p>
</template>
