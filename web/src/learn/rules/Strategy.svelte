<script lang="ts">
  import Rich from '../../locales/Rich.svelte';
  import { decimal, list, t, tc } from '../../locales/text';
  import Chips from '../../kit/cards/Chips.svelte';
  import Cloth from './Cloth.svelte';
  import { codes, discards, figures, risks, throws } from './examples';

  const richestFirst = Object.values(throws).sort((a, b) => b.own - a.own);
  const { tens, dealerMean, poneMean, parHoles } = figures;
  const shown = (mean: number) => decimal(mean).replace('-', '−');
</script>

<!-- Six cards with the best discard raised, and what it and its rivals are worth. -->
{#snippet discard(of: typeof discards.feed)}
  <figure class="discard">
    <Cloth cards={of.cards} raised={of.throws[0]} label={of.own ? t('Your crib') : t('Their crib')} />
    <table>
      <thead>
        <tr>
          <th>{tc('cards given to the crib', 'Throw')}</th><th>{t('Hand')}</th><th>{t('Crib')}</th><th>
            {t('In all')}
          </th>
        </tr>
      </thead>
      <tbody>
        {#each of.means as [hand, crib], place (place)}
          <tr>
            <td><Chips cards={codes(of.throws[place])} /></td>
            <td>{shown(hand)}</td>
            <td>{of.own ? '+' : ''}{shown(crib)}</td>
            <td>{shown(hand + crib)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </figure>
{/snippet}

<!-- How many cards of the deck score in reply to each of these positions. -->
{#snippet risk(positions: (typeof risks.close)[])}
  <figure class="risk">
    <table>
      <thead><tr><th>{t('You leave')}</th><th>{t('Scoring replies')}</th></tr></thead>
      <tbody>
        {#each positions as { cards, replies } (cards)}
          <tr>
            <td><Chips cards={codes(cards)} /></td>
            <td><span style:width="{replies * 4}%"></span>{replies}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </figure>
{/snippet}

<p>{t('If you remember only four things:')}</p>
<ul>
  <li>{t('Keep cards that work together: fives, runs and pairs.')}</li>
  <li>{t('Feed your own crib, and starve the other side’s.')}</li>
  <li>{t('Lead a card below 5.')}</li>
  <li>{t('Avoid making the count 5 or 21.')}</li>
</ul>
<p>
  {t(
    'Much of this comes from one fact: {tens} of the 52 cards count ten. A ten-card is the likeliest starter, and the likeliest reply. The figures on this page are for two players.',
    { tens },
  )}
</p>

<h2>{t('What to throw')}</h2>
<p>
  {t(
    'Judge a discard by what the hand will score on average once the starter is cut. Then add what the crib will score if it is yours, or take that away if it is not. Two cards can change a crib a great deal:',
  )}
</p>
<figure>
  <table>
    <thead><tr><th>{t('You throw')}</th><th>{t('Your crib')}</th><th>{t('Their crib')}</th></tr></thead>
    <tbody>
      {#each richestFirst as { cards, own, other } (cards)}
        <tr><td><Chips cards={codes(cards)} /></td><td>{decimal(own)}</td><td>{decimal(other)}</td></tr>
      {/each}
    </tbody>
  </table>
</figure>
<p class="aside">
  {t(
    'These are the average cribs that the computer goes by at the club level, for the two ranks in any suits. Their crib is the richer because they are feeding it, just as they starve yours.',
  )}
</p>

<h3>{t('To your own crib')}</h3>
<p>
  {t(
    'Throw a five, a pair, two cards that make five or fifteen, or neighbours that may grow into a run. A hand or crib with a five in it always scores at least 2. It is often right to keep a little less in order to throw much more.',
  )}
</p>
{@render discard(discards.feed)}

<h3>{t('To their crib')}</h3>
<p>
  {t(
    'Throw cards that are far apart, of different suits if you can. A king is ideal, since it can only be at the end of a run. Be slow to give a five, a pair, 2 and 3, or 7 and 8, and part with a queen or king before a jack, which may score nobs. The same six cards now call for a different throw:',
  )}
</p>
{@render discard(discards.starve)}

<h3>{t('But do not wreck a good hand')}</h3>
<p>
  {t(
    'Sometimes the cards that you least want to give are the only ones that you can spare. Give them, and keep your points.',
  )}
</p>
{@render discard(discards.keepWhole)}

<h2>{t('How to peg safely')}</h2>
<h3>{t('Lead low')}</h3>
<p>
  {t(
    'Nobody can make fifteen from a lead of ace, 2, 3 or 4. Only a pair scores on it. A five is the worst lead, because every ten-card does. Here is how many cards in the deck score on each:',
  )}
</p>
{@render risk([risks.leadFour, risks.leadEight, risks.leadKing, risks.leadFive])}

<h3>{t('Stay off 5 and 21')}</h3>
<p>{t('From either count, a ten-card scores 2. Compare a count of 21 with one of 22:')}</p>
{@render risk([risks.twentyOne, risks.twentyTwo])}

<h3>{t('Do not start a run that you cannot add to')}</h3>
<p>
  {t(
    'A card within two ranks of the last one offers a run of three. Unless you hold a card to make it four, play well away.',
  )}
</p>
{@render risk([risks.close, risks.apart])}

<h3>{t('Have an answer ready')}</h3>
<ul>
  <li>
    <Rich
      text={t('<b>Lead from a pair</b>, other than fives. If they pair it for 2, your third card scores 6.')}
    />
  </li>
  <li>
    <Rich
      text={t(
        '<b>Lead from two cards that make five.</b> Lead either of an ace and a 4, or of a 2 and a 3. If a ten-card follows, the other makes fifteen.',
      )}
    />
  </li>
  <li>
    <Rich
      text={t(
        '<b>Take your points, with care.</b> Given the choice, a fifteen is usually safer than a pair, which risks three of a kind. That risk is gone when a third card would pass 31.',
      )}
    />
  </li>
  <li>
    <Rich text={t('<b>Save a small card</b> for the end of the count, where it wins the go or makes 31.')} />
  </li>
  <li>
    <Rich
      text={t(
        '<b>Two cards that make eleven</b> answer a ten-card lead. Lay the higher, and if another ten-card follows, the lower makes 31.',
      )}
    />
  </li>
  <li>
    <Rich
      text={t(
        '<b>Think twice before you pair a lead.</b> Good players lead from a pair, and hope that you will.',
      )}
    />
  </li>
  <li>
    <Rich
      text={t(
        '<b>As dealer, do not be left with a lone five.</b> An opponent who holds 4 and 6, or 6 and 7, can trap it in a run.',
      )}
    />
  </li>
</ul>

<h2>{t('Play the board')}</h2>
<p>
  <Rich
    text={t(
      'Between good players the dealer averages about {dealer} points a deal and the pone (who does not deal) about {pone}, so each gains about {both} every two deals. Count back from 121 in steps of {both} and you reach <b>{holes}</b>. Deal from one of those holes or a little past it, and average cards should just take you out, counting first at the finish.',
    )}
    values={{ dealer: dealerMean, pone: poneMean, both: dealerMean + poneMean, holes: list(parHoles) }}
  />
</p>
<ul>
  <li>
    <Rich
      text={t(
        '<b>If you will fall short</b> of the next of them, attack. Keep hands that a lucky starter would make large, take pairs, and invite runs.',
      )}
    />
  </li>
  <li>
    <Rich
      text={t(
        '<b>If you are safely past</b> and your opponent is borderline, defend. Starve their crib and refuse risky points.',
      )}
    />
  </li>
</ul>
<p class="aside">
  {t('The averages and the idea of playing by them are DeLynn Colvert’s, of the American Cribbage Congress.')}
</p>

<h2>{t('The last deal')}</h2>
<ul>
  <li>
    <Rich
      text={t(
        '<b>As pone you count first.</b> If some four cards are sure to take you out, keep them and forget the crib. Then give away as little as you can in the play.',
      )}
    />
  </li>
  <li>
    <Rich
      text={t(
        '<b>As dealer you may never count.</b> If the pone is nearly out, keep low, varied cards and try to peg out. With two players, the dealer always pegs at least 1 if the play is finished.',
      )}
    />
  </li>
  <li><Rich text={t('<b>If the game is lost,</b> play to reach 91 and escape the skunk.')} /></li>
</ul>

<h2>{t('With three or four')}</h2>
<p>
  {t(
    'You throw only one card, so keep your best hand, and give a five only to your own side’s crib if you can help it. More cards are laid between your turns, so traps work less often and taking points at once is usually right.',
  )}
</p>
<p>
  {t(
    'With three, be hardest on whoever is leading. With partners, the player after you is always an opponent, so the rules of safe pegging still hold.',
  )}
</p>

<style>
  .discard tr:first-child > td:last-child {
    color: var(--accent);
    font-weight: 700;
  }

  .risk td:last-child {
    width: 60%;
  }

  .risk span {
    display: inline-block;
    height: 0.7em;
    margin-right: 8px;
    border-radius: 3px;
    background: var(--accent);
  }
</style>
