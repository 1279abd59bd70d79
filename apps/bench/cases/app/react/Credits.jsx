import { useLayoutEffect, useRef } from 'react';
import { createEpisodes } from '../episodes.js';
import { useToggle } from './hooks.js';

const credits = createEpisodes(600);

function FittedLabel({ text }) {
  const ref = useRef();
  useLayoutEffect(() => {
    const label = ref.current;
    label.style.paddingBottom = `${label.getBoundingClientRect().width % 9}px`;
  }, []);
  return <span ref={ref}>{text}</span>;
}

export default function Credits() {
  const [isOpen, toggle] = useToggle();
  return (
    <>
      <button type="button" id="go" onClick={toggle}>
        Credits
      </button>
      <div className="tiles">
        {isOpen && credits.map(({ id, title }) => <FittedLabel key={id} text={title} />)}
      </div>
    </>
  );
}
