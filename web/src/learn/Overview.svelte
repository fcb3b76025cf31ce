<!-- The one thing to do next, and then all that there is to learn from. -->
<script lang="ts">
  import { to } from '../api/site';
  import Page from '../kit/Page.svelte';
  import { number, plural, t } from '../locales/text';
  import { calendar } from '../state/days.svelte';
  import { progress, streak } from '../state/progress';
  import Fan from './course/Fan.svelte';
  import { BASICS, contents, isDone, nextLesson } from './course/next';
  import Path from './course/Path.svelte';
  import { drillsDue } from '../state/drills';
  import { puzzleScore } from './puzzles/score';
  import Topics from './rules/Topics.svelte';

  const lessons = contents();
  const done = $derived(lessons.filter(isDone).length);
  const due = $derived(drillsDue());
  const playedToday = $derived(calendar.today in progress.value.daily);

  const puzzles = $derived.by(() => {
    const { score, solved } = puzzleScore();
    return {
      title: t('Puzzles'),
      about: solved
        ? plural(
            solved,
            'Your score is {score}, from {n} solved.',
            'Your score is {score}, from {n} solved.',
            {
              score: number(score),
            },
          )
        : t('One position, and one clear answer.'),
      cards: ['5H', '5S', 'JD'],
      path: '/puzzles',
      action: t('Try a puzzle'),
    };
  });
  const daily = $derived({
    title: t('Today’s hand'),
    about: [
      playedToday ? t('Done for today.') : t('One a day, the same for everyone.'),
      streak() > 1 ? plural(streak(), 'A streak of {n} day.', 'A streak of {n} days.') : '',
    ].join(' '),
    cards: [null, null, null],
    path: '/daily',
    action: t('Play today’s hand'),
  });
  const drills = $derived({
    title: t('Your drills'),
    about: due
      ? plural(
          due,
          '{n} is due: a choice from your own games, to try again.',
          '{n} are due: choices from your own games, to try again.',
        )
      : t('None is due. Costly choices from your games come back here.'),
    cards: ['6C', '9H', null],
    path: '/drills',
    action: t('Start your drills'),
  });

  const first = $derived.by(() => {
    const lesson = nextLesson();
    if (due || !lesson)
      return { ...(due ? drills : playedToday ? puzzles : daily), above: t('Next for you') };
    return {
      ...lesson,
      above: t('Lesson {number} of {total}', { number: lesson.number, total: lessons.length }),
      path: `/lesson/${lesson.id}`,
      action: done ? t('Start the lesson') : t('Start learning'),
    };
  });
</script>

<Page title={t('Learn')}>
  <section class="cloth">
    <Fan cards={first.cards} />
    <div>
      <p class="above">{first.above}</p>
      <h2>{first.title}</h2>
      <p>{first.about}</p>
    </div>
    <a class="button primary" href={to(first.path)}>{first.action}</a>
  </section>

  <section>
    <h2>{t('The course')}</h2>
    <p class="soft">
      {done
        ? t('You have done {done} of the {total} lessons.', { done, total: lessons.length })
        : t('Each lesson takes two or three minutes. After the first {basics} you can play a game.', {
            basics: BASICS,
          })}
    </p>
    <Path />
  </section>

  <section>
    <h2>{t('Practice')}</h2>
    <ul class="plain">
      {#each [puzzles, daily, drills] as { title, about, cards, path } (path)}
        <li>
          <a href={to(path)}><Fan {cards} /> <span><b>{title}</b> <span class="soft">{about}</span></span></a>
        </li>
      {/each}
    </ul>
  </section>

  <section>
    <h2>{t('The rules')}</h2>
    <Topics />
  </section>
</Page>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }

  .cloth {
    --card: clamp(48px, 13vw, 84px);
    --focus: #fff;
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem clamp(0.7rem, 3vw, 2rem);
    align-items: center;
    justify-content: center;
    padding: clamp(0.8rem, 2vw, 1.2rem) clamp(0.8rem, 4vw, 2.5rem);
    color: var(--cream);
  }

  .cloth > div {
    flex: 100 1 9rem;
  }

  .cloth h2 {
    font-size: clamp(1.45rem, 3vw, 2.1rem);
  }

  .above {
    color: var(--brass);
    font-weight: 650;
  }

  .primary {
    flex: 1 1 14rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: 0.5rem 1rem;
  }

  li a {
    --card: 42px;
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7rem;
    align-items: center;
    height: 100%;
    padding: 0.5rem 0.7rem;
    border: 1px solid var(--rule);
    border-radius: 0.9rem;
    background: var(--paper-2);
    line-height: 1.2;
    text-decoration: none;
  }

  li a:hover {
    border-color: var(--accent);
  }

  li a > span {
    display: grid;
    flex: 1 1 8rem;
  }

  b {
    font: 600 1.15em / 1.3 var(--font-display);
  }
</style>
