import { useFormik } from 'formik';
import { array, number, object, string } from 'yup';
import { records } from './data.js';

const initialValues = { reference: '', lines: records(2500) };
const line = object({
  name: string().trim().required().max(80),
  owner: string().required().matches(/^\w+$/),
  note: string().max(200),
  amount: number().required().min(0),
  time: number().integer(),
});
const validationSchema = object({ reference: string().max(40), lines: array(line) });

function LinePreview({ lines }) {
  return (
    <ul>
      {lines.slice(0, 15).map(({ id, name }) => (
        <li key={id}>{name}</li>
      ))}
    </ul>
  );
}

export function ImportForm() {
  const form = useFormik({
    initialValues,
    validationSchema,
    validateOnChange: true,
    validateOnBlur: false,
    onSubmit: (values) => navigator.sendBeacon('/beacon', values.reference),
  });
  return (
    <form onSubmit={form.handleSubmit}>
      <h1>Import</h1>
      <input id="reference" {...form.getFieldProps('reference')} />
      <LinePreview lines={form.values.lines} />
    </form>
  );
}
