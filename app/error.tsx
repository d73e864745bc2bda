'use client';

import { Button } from './_ui/button';
import { MessagePage } from './_ui/message-page';

export default function ErrorPage({ error }: { error: Error }) {
  return (
    <MessagePage title="This page could not be shown">
      <p>Your saved drafts are not affected. If the connection was lost, reload once it is back.</p>
      <code>{error.message}</code>
      <Button onClick={() => location.reload()}>Reload</Button>
    </MessagePage>
  );
}
