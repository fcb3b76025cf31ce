<script lang="ts">
  import { alphabetically, t, tc } from '../../locales/text';
  import Chips from '../../kit/cards/Chips.svelte';
  import { codes, hands, piles } from './examples';

  const firstLine = ({ lines }: { lines: { cards: string }[] }) => lines[0].cards;

  const terms: [term: string, meaning: string, cards?: string][] = [
    [tc('glossary', 'Balk'), t('To give the other side’s crib cards that are unlikely to score.')],
    [
      tc('glossary', 'Count'),
      t(
        'The running total of the cards laid in the play. It never passes 31. To count a hand is to add up its points.',
      ),
    ],
    [tc('glossary', 'Count out'), t('To win in the show, by reaching 121 with a hand or the crib.')],
    [
      tc('glossary', 'Crib'),
      t(
        'An extra hand of four cards, made from the discards, that scores for the dealer. It stays face down until it is counted. Also called the box.',
      ),
    ],
    [
      tc('glossary', 'Cut'),
      t('To split the deck and turn up a card, either to choose the first dealer or to find the starter.'),
    ],
    [tc('glossary', 'Dealer'), t('The player who owns the crib this deal, and counts last.')],
    [tc('glossary', 'Discard'), t('To give cards to the crib. Also called throwing or laying away.')],
    [
      tc('glossary', 'Double run'),
      t(
        'A run with one card paired, so that it counts twice. With its pair, a double run of three is worth {points}.',
        { points: hands.doubleRun.total },
      ),
    ],
    [tc('glossary', 'Double skunk'), t('A loss with fewer than 61 points, in a game to 121.')],
    [
      tc('glossary', 'Fifteen'),
      t('Cards that add up to 15, worth 2 points: hence “fifteen two”.'),
      firstLine(piles.fifteen),
    ],
    [
      tc('glossary', 'Flush'),
      t('All four cards of a hand in one suit: 4 points, or 5 with the starter. A crib needs all five.'),
      firstLine(hands.flush),
    ],
    [
      tc('glossary', 'For last'),
      t('“Three for last”: the 3 points that the first pone pegs in five-card, for not dealing first.'),
    ],
    [
      tc('glossary', 'Go'),
      t(
        'What you say when each of your cards would take the count past 31. Also the 1 point for laying the last card that fits.',
      ),
    ],
    [
      tc('glossary', 'Heels'),
      t('“Two for his heels”: the dealer’s 2 points when the starter is a jack. Also called nibs.'),
    ],
    [tc('glossary', 'Last card'), t('The final card of the play. It scores 1, or 2 if it makes 31.')],
    [tc('glossary', 'Lead'), t('The first card of a count. The pone makes the first lead of each deal.')],
    [tc('glossary', 'Lowball'), t('A game in which the first to 121 loses.')],
    [
      tc('glossary', 'Muggins'),
      t(
        'An optional rule that lets you take points that your opponent overlooked. It is off unless you choose it: see “Other games”.',
      ),
    ],
    [tc('glossary', 'Nineteen'), t('A joking name for a hand worth nothing, since no hand can score 19.')],
    [
      tc('glossary', 'Nobs'),
      t('“One for his nobs”: 1 point for the jack of the starter’s suit, in a hand or the crib.'),
    ],
    [tc('glossary', 'Pair'), t('Two cards of the same rank, worth 2 points.'), firstLine(hands.threeAlike)],
    [
      tc('glossary', 'Pair royal'),
      t('Three of a kind, worth 6. Four of a kind is a double pair royal, worth 12.'),
      firstLine(piles.threeAlike),
    ],
    [tc('glossary', 'Peg out'), t('To reach 121, especially during the play, before any hand is counted.')],
    [tc('glossary', 'Pegging'), t('Scoring during the play. To peg is also simply to move your peg.')],
    [
      tc('glossary', 'Play, the'),
      t('The part of a deal in which cards are laid in turn, counting up to 31.'),
    ],
    [
      tc('glossary', 'Pone'),
      t(
        'The player on the dealer’s left; with two players, the one who did not deal. The pone cuts the starter, leads, and counts first. It rhymes with “bone”.',
      ),
    ],
    [
      tc('glossary', 'Run'),
      t('Three or more ranks in a row, in any suits, worth 1 point a card. Aces are low.'),
      firstLine(hands.run),
    ],
    [
      tc('glossary', 'Show, the'),
      t('The part of a deal in which the hands, and then the crib, are counted with the starter.'),
    ],
    [
      tc('glossary', 'Skunk'),
      t('A loss with fewer than 91 points, or fewer than 31 in the short game. Also called a lurch.'),
    ],
    [
      tc('glossary', 'Starter'),
      t(
        'The card turned up after the discards. In the show it is the fifth card of every hand and of the crib. Also called the cut.',
      ),
    ],
    [tc('glossary', 'Stinkhole'), t('Hole 120, one short of winning. No special rule applies to it here.')],
    [
      tc('glossary', 'Street'),
      t(
        'A stretch of 30 holes, which is one row on many boards. The board here has longer rows, so go by its numbers: the streets end at 30, 60, 90 and 120. Fourth street is the last.',
      ),
    ],
    [tc('glossary', 'Ten-card'), t('A 10, jack, queen or king. Each counts ten.')],
  ];
</script>

<dl>
  {#each terms.toSorted( ([one], [other]) => alphabetically(one, other) ) as [term, meaning, cards], place (place)}
    <dt>{term}</dt>
    <dd>
      {meaning}
      {#if cards}<Chips cards={codes(cards)} />{/if}
    </dd>
  {/each}
</dl>
