import Link from 'next/link';
import type { ComponentProps } from 'react';

type Props = { name: string } & Omit<ComponentProps<typeof Link>, 'href'>;

export function PageLink({ name, ...props }: Props) {
  return <Link href={`/manual/${name}`} prefetch={false} {...props} />;
}
