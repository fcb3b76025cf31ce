<!-- A skill on the cloth: its number, what that means, and its peg on the board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../locales/text';
  import { amongTheLevels } from './skill';
  import SkillBoard from './SkillBoard.svelte';

  interface Props {
    title: string;
    skill: number | null;
    before?: number | null;
    /** Beneath the board. */
    children?: Snippet;
  }
  let { title, skill, before = null, children }: Props = $props();
</script>

<section class="cloth stack" aria-label={title}>
  <div>
    <p class="number">
      {#if skill === null}<b aria-hidden="true">?</b>{:else}<b>{skill}</b>{/if}
      <span>{t('out of 100')}</span>
    </p>
    <hgroup>
      <h2>{title}</h2>
      <p>{skill === null ? t('It measures your choices, and not your cards.') : amongTheLevels(skill)}</p>
    </hgroup>
  </div>
  <SkillBoard {skill} {before} />
  {@render children?.()}
</section>

<style>
  section {
    --focus: #fff;
    --ink-soft: var(--cream-soft);
    --accent: var(--brass);
    padding: clamp(12px, 2.5vw, 1.4rem);
    color: var(--cream);
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 1rem;
    align-items: center;
  }

  .number {
    display: grid;
    color: var(--cream-soft);
    text-align: center;
  }

  b {
    color: var(--brass);
    font: 600 3.6rem / 1.05 var(--font-display);
    text-shadow: 0 2px 3px #0007;
  }

  hgroup {
    flex: 1 1 9rem;
  }

  hgroup p {
    margin-top: 0.2rem;
    font-size: max(1em, 1.1rem);
  }
</style>
