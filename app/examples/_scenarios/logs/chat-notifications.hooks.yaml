# Posts to a chat webhook, such as Slack's, when Claude needs attention or the API fails, and passes `signal` so that
# a slow webhook is given up.
version: 1
name: Forward notifications to chat
callbacks: hooks.ts
env: { CHAT_WEBHOOK_URL: "https://chat.example/hooks/builds" }
mocks:
  http: [{ url: "https://chat.example/hooks/builds", body: ok, delayMs: 150 }]
files:
  hooks.ts: |
    import type {
      HookCallback,
      HookInput,
    } from "@anthropic-ai/claude-agent-sdk";

    function describe(input: HookInput): string | undefined {
      if (input.hook_event_name === "Notification") return input.message;
      if (input.hook_event_name === "StopFailure") {
        return `Claude stopped on an API error: ${input.error}`;
      }
    }

    const postToChat: HookCallback = async (input, _toolUseID, { signal }) => {
      const url = process.env.CHAT_WEBHOOK_URL;
      if (!url) return {};
      try {
        const response = await fetch(url, {
          method: "POST",
          headers: { "content-type": "application/json" },
          body: JSON.stringify({ text: describe(input) }),
          // It aborts at the hook's timeout, and takes the request with
          // it.
          signal,
        });
        if (!response.ok) console.error("The webhook said", response.status);
      } catch (error) {
        console.error("Not posted:", String(error));
      }
      return {};
    };

    // Timeouts are in seconds.
    export const hooks = {
      Notification: [
        {
          matcher: "permission_prompt|idle_prompt",
          timeout: 5,
          hooks: [postToChat],
        },
      ],
      StopFailure: [{ timeout: 5, hooks: [postToChat] }],
    };
cases:
  - name: a waiting permission question is posted
    event: Notification
    input: { notification_type: permission_prompt, message: Claude needs your permission to use Bash }
    expect:
      requests: [{ url: chat.example, body: { text: Claude needs your permission to use Bash } }]
  - name: an API error is posted
    event: StopFailure
    input: { error: rate_limit }
    expect:
      requests: [{ url: chat.example, body: rate_limit }]
  - name: other notifications are not
    event: Notification
    input: { notification_type: auth_success }
    expect: { requests: [] }
  - name: a webhook that hangs is given up
    mocks: { http: [{ url: "https://chat.example/hooks/builds", delayMs: 60000 }] }
    event: Notification
    expect: { outcome: proceeded, failures: [postToChat] }
