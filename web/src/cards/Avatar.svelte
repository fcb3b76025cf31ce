<script lang="ts">
  let { name, bot }: { name: string; bot: boolean } = $props();
</script>

<svg viewBox="0 0 64 64" aria-hidden="true" style:display="block" style:width="100%">
  <circle cx="32" cy="32" r="32" fill={bot ? '#35607a' : '#7a4a2b'} />
  <text x="32" y="44" text-anchor="middle" font-size="34" fill="#fdf8ec">{[...name][0]}</text>
</svg>
