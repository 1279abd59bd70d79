<script setup>
import { computed, ref } from 'vue';
import { records } from './data.js';
import StockList from './StockList.vue';
import StockTotal from './StockTotal.vue';

const stock = records(400);
const direction = ref(1);
const sorted = computed(() => stock.toSorted((a, b) => direction.value * (a.amount - b.amount)));

function rememberOrder() {
  direction.value *= -1;
  localStorage.setItem('order', direction.value);
}
</script>

<template>
  <h1>Stock</h1>
  <button id="order" type="button" @click="rememberOrder">Reverse order</button>
  <StockTotal :items="sorted" />
  <StockList :items="sorted" />
</template>
