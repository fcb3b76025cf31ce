<script lang="ts">
  const COLOURS = ['var(--brass)', 'var(--cream)', 'var(--side-0)', 'var(--side-1)'];
  const PIECES = 44;
</script>

<div aria-hidden="true">
  {#each { length: PIECES }, piece (piece)}
    <i
      style:left="{Math.random() * 100}%"
      style:background={COLOURS[piece % COLOURS.length]}
      style:animation-delay="{Math.random() * 1.6}s"
      style:animation-duration="{2.2 + Math.random() * 1.6}s"
    ></i>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: -1rem;
    width: 0.5rem;
    height: 0.8rem;
    border-radius: 2px;
    animation: fall ease-in;
  }

  @keyframes fall {
    to {
      transform: translateY(110cqh) rotate3d(1, 1, 1, 900deg);
    }
  }
</style>
