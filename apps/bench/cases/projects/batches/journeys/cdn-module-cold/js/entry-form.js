import celebrate from 'confetti';
import { h } from 'vue';

export const EntryForm = () => h('button', { onClick: () => celebrate() }, 'Enter');
