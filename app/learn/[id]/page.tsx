import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { readFirstTrace } from '@/lib/build/read-first-trace';
import { LESSONS } from '../_lessons';
import { headingOf, type Lesson } from '../_lessons/lesson';
import { LessonView } from '../_view/lesson-view';

interface LessonPageProps {
  params: Promise<{ id: string }>;
}

export const dynamicParams = false;

export function generateStaticParams() {
  return LESSONS.map(({ id }) => ({ id }));
}

async function lessonAt({ params }: LessonPageProps): Promise<Lesson> {
  const { id } = await params;
  return LESSONS.find((lesson) => lesson.id === id) ?? notFound();
}

export async function generateMetadata(props: LessonPageProps): Promise<Metadata> {
  const { title, summary } = await lessonAt(props);
  return { title, description: summary.replaceAll('`', '') };
}

export default async function LessonPage(props: LessonPageProps) {
  const lesson = await lessonAt(props);
  return (
    <LessonView
      key={lesson.id}
      lesson={lesson}
      course={LESSONS.map(headingOf)}
      firstTrace={readFirstTrace(`lesson-${lesson.id}`)}
    />
  );
}
