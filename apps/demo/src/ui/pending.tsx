import { LoaderCircle } from 'lucide-react';

export const Spinner = () => <LoaderCircle className="spinner" />;

/** Stands in for something that the worker has not sent yet, or failed to. */
export function Pending({ error }: { error: string | undefined }) {
  return error ? (
    <p className="empty" role="alert">
      {error}
    </p>
  ) : (
    <p className="empty pending" role="status">
      <Spinner /> Working…
    </p>
  );
}
