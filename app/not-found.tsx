import { ButtonLink } from './_ui/button';
import { MessagePage } from './_ui/message-page';

export default function NotFound() {
  return (
    <MessagePage title="There is no such page">
      <ButtonLink href="/">Go to the playground</ButtonLink>
    </MessagePage>
  );
}
