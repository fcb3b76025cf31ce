import type { Refusal } from '../api/client';

/** For a question that is asked again and again. An answer that a later one has overtaken is dropped. */
export function inOrder<T>(answered: (answer: T) => void, refused: (refusal: Refusal) => void) {
  let [asked, heard] = [0, 0];
  return async (request: Promise<T>): Promise<void> => {
    const mine = ++asked;
    const hear = await request.then(
      (answer) => () => answered(answer),
      (refusal: Refusal) => () => refused(refusal),
    );
    if (mine < heard) return;
    heard = mine;
    hear();
  };
}
