import { expect, test, vi } from 'vitest';
import { api, sleep } from '../api/client';
import { LiveNight } from './live.svelte';

test('a slow answer does not bring back a night’s games as they were before a correction', async () => {
  const answers: ((answer: object) => void)[] = [];
  vi.spyOn(api, 'GET').mockImplementation(
    () => new Promise<never>((answer) => answers.push(answer as never)),
  );
  const live = new LiveNight('n');
  live.wantAll();
  live.wantAll();
  answers[1]({ data: ['corrected'], response: new Response() });
  answers[0]({ data: ['wrong'], response: new Response() });
  await sleep(0);
  expect(live.all).toEqual(['corrected']);
});
