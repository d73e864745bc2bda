import Link from 'next/link';
import type { ComponentProps } from 'react';
import styles from './button.module.css';
import { classNames } from './class-names';
import { Icon, type IconName } from './icon';

interface Look {
  variant?: 'default' | 'primary' | 'quiet';
  small?: boolean;
}

function buttonClass({ variant = 'default', small }: Look, className?: string): string {
  return classNames(styles.button, styles[variant], small && styles.small, className);
}

export function Button({ variant, small, className, ...props }: Look & ComponentProps<'button'>) {
  return <button type="button" className={buttonClass({ variant, small }, className)} {...props} />;
}

export function ButtonLink({ variant, small, className, ...props }: Look & ComponentProps<typeof Link>) {
  return <Link prefetch={false} className={buttonClass({ variant, small }, className)} {...props} />;
}

/** A button that opens a list. A long label is cut short. */
export function DropdownButton({ children, ...props }: ComponentProps<typeof Button>) {
  return (
    <Button {...props}>
      <span className={styles.label}>{children}</span>
      <Icon name="chevron" size={12} />
    </Button>
  );
}

type IconButtonProps = { icon: IconName; label: string } & ComponentProps<typeof Button>;

export function IconButton({ icon, label, className, ...props }: IconButtonProps) {
  return (
    <Button variant="quiet" aria-label={label} title={label} className={classNames(styles.icon, className)} {...props}>
      <Icon name={icon} size={props.small ? 14 : 16} />
    </Button>
  );
}
