import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import { useForm } from 'react-hook-form';
import { records } from './data.js';

const lines = records(160);

function Heading({ title }) {
  return <h1>Manifest: {title}</h1>;
}

function CargoLine({ index, register }) {
  return (
    <Stack direction="row" spacing={1} sx={{ my: 1 }}>
      {['name', 'owner', 'amount'].map((field) => (
        <TextField
          key={field}
          size="small"
          label={field}
          sx={{ flex: 1 }}
          {...register(`lines.${index}.${field}`)}
        />
      ))}
    </Stack>
  );
}

export function ManifestForm() {
  const { register, watch } = useForm({ defaultValues: { title: '', lines } });
  return (
    <form>
      <Heading title={watch('title')} />
      <input {...register('title')} />
      {lines.map(({ id }) => (
        <CargoLine key={id} index={id} register={register} />
      ))}
    </form>
  );
}
