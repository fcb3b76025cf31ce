/** Where the player stands, gathered for the choice of a next step. */

import { nextLesson } from '../learn/course/next';
import { drillsDue } from '../state/drills';
import { calendar, daysAfter } from '../state/days.svelte';
import { progress } from '../state/progress';
import { results } from '../state/results';
import { choices } from '../state/settings.svelte';
import { hasPlayed, levelsFor, nearest } from './newTables';
import type { Standing } from './nextStep';

const COURSE_DAYS = 7;

export function standing(): Standing {
  const { today } = calendar;
  const { lessons, daily } = progress.value;
  const { variant, level } = nearest(choices);
  return {
    today,
    results: results.value.games,
    hasPlayed: hasPlayed(),
    lesson: nextLesson(),
    onCourse: Object.values(lessons).some((day) => day >= daysAfter(today, -COURSE_DAYS)),
    drillsDue: drillsDue(),
    dailyDone: today in daily,
    levels: levelsFor(variant),
    level,
  };
}
