import { Gallery } from './Gallery.jsx';
import { Reviews } from './Reviews.jsx';
import { useApi } from './useApi.js';

function Delivery() {
  const delivery = useApi('delivery');
  return <p>{delivery && `Delivered in ${delivery.days} days`}</p>;
}

export function ProductPage({ id }) {
  const product = useApi(`products/${id}`);
  if (!product) return <p>Loading…</p>;
  return (
    <>
      <section className="product">
        <Gallery id={id} />
        <div>
          <h1>{product.name}</h1>
          <p>€{product.price}</p>
          <Delivery />
        </div>
      </section>
      <Reviews id={id} topics={product.topics} />
    </>
  );
}
