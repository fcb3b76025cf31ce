/** What the end of a game borrows, to be fetched as one. */

export { default as WellDone } from '../progress/WellDone.svelte';
export { default as NextStep } from './StepAfterGame.svelte';

// Few games need this one, and it brings the clubs' code with it.
export const nightResult = () => import('../clubs/TableResult.svelte');
