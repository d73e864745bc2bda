import { serve } from './serve';

addEventListener('message', ({ ports: [port] }) => port && serve(port), { once: true });
