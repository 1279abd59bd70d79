<script setup>
defineProps(['items']);
</script>

<template>
  <TransitionGroup tag="ul" name="stock">
    <li v-for="item in items" :key="item.id">{{ item.name }}</li>
  </TransitionGroup>
</template>

<style>
.stock-move {
  transition: transform 0.3s;
}
</style>
