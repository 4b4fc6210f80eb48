// The page's one link to the server. It reconnects for as long as the page is open.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Command, Message, Notice } from '../node/session/protocol.ts';

const RETRY_MS = 500;

type News = Message | { type: 'lost' };
type NewsOf<Type extends News['type']> = Extract<News, { type: Type }>;

const listeners = new Set<(news: News) => void>();
let socket: WebSocket | undefined;
let build: string | undefined;

function announce(news: News): void {
  if (news.type === 'hello') {
    build ??= news.build;
    if (build !== news.build) return location.reload();
  }
  for (const listener of listeners) listener(news);
}

export function connect(): void {
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onmessage = ({ data }: MessageEvent<string>) => announce(JSON.parse(data) as Message);
  socket.onclose = () => {
    announce({ type: 'lost' });
    setTimeout(connect, RETRY_MS);
  };
}

/** Commands are dropped while the server is away: a late key press would be a wrong one. */
export function send(command: Command): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(command));
}

/** Returns a function that ends the subscription. */
export function subscribe<Type extends News['type']>(
  type: Type,
  handle: (news: NewsOf<Type>) => void,
): () => void {
  const listener = (news: News): void => {
    if (news.type === type) handle(news as NewsOf<Type>);
  };
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Calls `handle` with each message of this type, for as long as the component is mounted. */
export function useNews<Type extends News['type']>(
  type: Type,
  handle: (news: NewsOf<Type>) => void,
): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => subscribe(type, (news) => latest.current(news)), [type]);
}

/** Shows a notice of the page's own, beside those of the server. */
export const notify = (level: Notice['level'], text: string): void =>
  announce({ type: 'notice', level, text });
