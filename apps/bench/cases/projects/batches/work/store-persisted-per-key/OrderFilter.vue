<script setup>
import { ordersStore } from './store.js';

const store = ordersStore();
</script>

<template>
  <input v-model="store.filter" />
  <p>{{ store.orders.length }} orders, filtered by {{ store.filter }}</p>
</template>
