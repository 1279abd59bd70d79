import TextField from '@mui/material/TextField';
import { createRoot } from 'react-dom/client';
import { useForm } from 'react-hook-form';
import { records } from './data.js';

const questions = records(240);

function QuestionField({ question, register }) {
  return (
    <TextField
      autoFocus={question.id === 0}
      label={question.name}
      helperText={question.owner}
      {...register(`answers.${question.id}`)}
    />
  );
}

function SurveyForm() {
  const { register, watch } = useForm({ defaultValues: { title: 'Survey' } });
  const { title } = watch();
  return (
    <form>
      <h1>{title}</h1>
      {questions.map((question) => (
        <QuestionField key={question.id} question={question} register={register} />
      ))}
    </form>
  );
}

createRoot(document.getElementById('app')).render(<SurveyForm />);
