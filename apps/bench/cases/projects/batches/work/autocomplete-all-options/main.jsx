import Autocomplete, { createFilterOptions } from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { createRoot } from 'react-dom/client';
import { records } from './data.js';

const customers = records(5000);
const filterOptions = createFilterOptions();

function CustomerOption({ customer, ...props }) {
  return (
    <li {...props}>
      <b>{customer.name}</b> <small>{customer.owner}</small>
    </li>
  );
}

function CustomerPicker() {
  return (
    <Autocomplete
      options={customers}
      filterOptions={filterOptions}
      getOptionLabel={({ name }) => name}
      renderOption={({ key, ...props }, customer) => (
        <CustomerOption key={customer.id} customer={customer} {...props} />
      )}
      renderInput={(params) => <TextField {...params} label="Customer" />}
    />
  );
}

createRoot(document.getElementById('app')).render(<CustomerPicker />);
