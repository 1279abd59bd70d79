import { records } from './data.js';

const template = `<el-button id="show" @click="showInvoices">Show invoices</el-button>
<el-table :data="invoices">
  <el-table-column prop="name" label="Customer" /><el-table-column prop="amount" label="Amount" />
  <el-table-column label="Owner"><template #default="{ row }"><el-tag>{{ row.owner }}</el-tag></template></el-table-column>
  <el-table-column><template #default><el-button>Send</el-button><el-button>Void</el-button></template></el-table-column>
</el-table>`;

Vue.createApp({
  template,
  data: () => ({ invoices: [] }),
  methods: {
    showInvoices() {
      this.invoices = records(700);
    },
  },
})
  .use(ElementPlus)
  .mount('#app');
