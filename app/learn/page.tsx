import type { Metadata } from 'next';
import { LESSONS } from './_lessons';
import { headingOf } from './_lessons/lesson';
import { LessonList } from './_view/lesson-list';

export const metadata: Metadata = {
  title: 'Learn',
  description: 'Short lessons on Claude Code hooks, each with a task that is checked as you type.',
};

export default function LearnPage() {
  return <LessonList lessons={LESSONS.map(headingOf)} />;
}
