const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

// The worker inherits the frame's policy and its opaque origin. Module workers do not start from a blob there.
const FRAME_DOCUMENT = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  onmessage = ({ source, data, ports }) => {
    if (source !== parent) return;
    onmessage = null;
    self.worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
    worker.postMessage(null, ports);
  };
</script>`;

export interface Frame {
  /** Leads straight to the worker. Messages wait in it until the worker has started. */
  port: MessagePort;
  /** False once something has taken the frame out of the page. */
  isOpen(): boolean;
  /** Ends the worker, whatever it is doing. */
  remove(): void;
}

/** Starts `script` as a worker inside a frame that has no network and no access to the page or its storage. */
export function openFrame(script: string): Frame {
  const { port1, port2 } = new MessageChannel();
  const frame = document.createElement('iframe');
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.title = 'Hooklab sandbox';
  frame.hidden = true;
  frame.srcdoc = FRAME_DOCUMENT;
  frame.addEventListener('load', () => frame.contentWindow?.postMessage(script, '*', [port2]), { once: true });
  document.body.append(frame);
  return {
    port: port1,
    isOpen: () => frame.isConnected,
    remove() {
      port1.close();
      frame.remove();
    },
  };
}
