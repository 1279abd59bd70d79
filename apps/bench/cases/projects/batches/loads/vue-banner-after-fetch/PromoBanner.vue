<script setup>
import { onMounted, ref } from 'vue';

const promotion = ref(null);
onMounted(async () => {
  promotion.value = await (await fetch('/api/promotion')).json();
});
</script>

<template>
  <aside v-if="promotion" class="panel" style="height: 240px">{{ promotion.text }}</aside>
</template>
