<!-- The score, the way to the next puzzle, and the kinds and themes to choose from. -->
<script lang="ts">
  import { to } from '../../api/site';
  import Icon from '../../kit/Icon.svelte';
  import Page from '../../kit/Page.svelte';
  import { number, plural, t } from '../../locales/text';
  import { progress } from '../../state/progress';
  import Fan from '../course/Fan.svelte';
  import { drillsDue } from '../../state/drills';
  import { kindName, themeName } from './names';
  import { puzzleScore } from './score';
  import { inGroup, KINDS, themesOf, type Kind } from './set';

  const ABOUT: Record<Kind, [cards: (string | null)[], question: string]> = {
    counting: [['5H', '5C', 'JS'], t('What does the hand count?')],
    discards: [[null, '9D', 'KC'], t('What goes to the crib?')],
    pegging: [['7C', '8H', '9S'], t('Which card do you lay?')],
    endings: [['AS', '2H', '4D'], t('How do you get out first?')],
  };

  const { puzzles } = $derived(progress.value);
  const { score, solved } = $derived(puzzleScore());
  const tried = $derived(Object.keys(puzzles).length);
  const drills = $derived(drillsDue());
</script>

<Page title={t('Puzzles')} up={{ to: '/learn', name: t('Learn') }}>
  <section class="cloth">
    <div>
      {#if tried}
        <h2>
          <span aria-hidden="true">★</span>
          {plural(score, '{n} star', '{n} stars', { n: number(score) })}
        </h2>
        <p>
          {t('Right at the first try: {solved} of {tried}.', {
            solved: number(solved),
            tried: number(tried),
          })}
        </p>
      {:else}
        <h2>{t('One right answer each')}</h2>
        <p>{t('Find it at the first try to earn stars. They get harder as you get better.')}</p>
      {/if}
    </div>
    <a class="button primary" href={to('/puzzles/next')}>{tried ? t('Next puzzle') : t('Try a puzzle')}</a>
  </section>
  <p class="row">
    <a class="button" href={to('/daily')}>{t('Today’s hand')}</a>
    <a class="button" href={to('/drills')}>
      {drills ? plural(drills, '{n} drill is due', '{n} drills are due') : t('Your drills')}
    </a>
  </p>
  <ul class="plain columns">
    {#each KINDS as kind (kind)}
      {const all = inGroup(kind)}
      {const done = $derived(all.filter(({ id }) => puzzles[id]).length)}
      <li>
        <a class="kind" href={to(`/puzzles/${kind}`)}>
          <Fan cards={ABOUT[kind][0]} />
          <div>
            <h2>{kindName(kind)}</h2>
            {ABOUT[kind][1]}<br />
            <span class="soft">
              {done
                ? t('Tried: {done} of {total}', { done, total: all.length })
                : plural(all.length, '{n} puzzle', '{n} puzzles')}
            </span>
          </div>
          <Icon name="on" />
        </a>
        <p class="row">
          {#each themesOf(kind) as theme (theme)}
            <a class="button" href={to(`/puzzles/${theme}`)}>{themeName(theme)}</a>
          {/each}
        </p>
      </li>
    {/each}
  </ul>
</Page>

<style>
  section {
    --focus: #fff;
    display: flex;
    flex-wrap: wrap;
    gap: 0.8rem 2rem;
    align-items: center;
    padding: clamp(14px, 2.5vw, 1.6rem);
    color: var(--cream);
  }

  section div {
    flex: 3 1 16rem;
  }

  section div h2 {
    margin-bottom: 0.2rem;
    font-size: min(1.7rem, 10vw);
  }

  section span {
    color: var(--brass);
  }

  .primary {
    flex: 1 1 12rem;
  }

  li {
    display: grid;
    gap: 0.6rem;
    padding-top: 1rem;
    border-top: 1px solid var(--rule);
  }

  .kind {
    --card: 40px;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 12px;
    align-items: center;
    text-decoration: none;
  }

  .kind:hover h2 {
    color: var(--accent);
  }

  li .row {
    gap: 0.35rem;
  }

  li .button {
    flex-grow: 0;
    padding-inline: 0.6em;
    border-color: var(--rule);
    background: var(--paper-2);
    font-weight: 550;
  }
</style>
