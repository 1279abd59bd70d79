<script setup>
import moment from 'moment-timezone';
import { ref } from 'vue';
import { records } from './data.js';

const shifts = records(300);
const week = ref(0);

function localTime(time) {
  return moment.tz(time - week.value * 6048e5, moment.tz.guess(true)).format('D MMM HH:mm');
}
</script>

<template>
  <button id="older" type="button" @click="week++">Older</button>
  <p v-for="shift in shifts" :key="shift.id" style="content-visibility: auto; height: 24px">
    {{ shift.owner }}: {{ localTime(shift.time) }} to {{ localTime(shift.time + 288e5) }}, break at {{ localTime(shift.time + 144e5) }},
    changed {{ localTime(shift.time - 9e7) }}
  </p>
</template>
