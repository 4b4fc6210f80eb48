// The page's one link to the simulator. It reconnects for as long as the page is open.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Command, Message, Notice } from '../node/session/protocol.ts';

const RETRY_MS = 500;

/** `retry` is the user's trying something again, which outdates what was said of the last try. */
type News = Message | { type: 'lost' } | { type: 'retry' };
type NewsOf<Type extends News['type']> = Extract<News, { type: Type }>;

/** The rest say how something stands, so a component that comes late is given the latest. */
const PASSING: News['type'][] = ['notice', 'log', 'inspection', 'lost', 'retry', 'hello'];

const listeners = new Set<(news: News) => void>();
const standing = new Map<News['type'], News>();
let transmit: ((text: string) => void) | undefined;
let build: string | undefined;

export function announce(news: News): void {
  if (news.type === 'hello') {
    build ??= news.build;
    if (build !== news.build) return location.reload();
    standing.clear();
  }
  if (!PASSING.includes(news.type)) standing.set(news.type, news);
  for (const listener of listeners) listener(news);
}

export const sendBy = (link: typeof transmit): void => void (transmit = link);

export function connect(): void {
  const socket = new WebSocket(new URL('socket', location.href.replace(/^http/, 'ws')));
  socket.onmessage = ({ data }: MessageEvent<string>) => announce(JSON.parse(data) as Message);
  socket.onopen = () => sendBy((text) => socket.send(text));
  socket.onclose = () => {
    sendBy(undefined);
    announce({ type: 'lost' });
    setTimeout(connect, RETRY_MS);
  };
}

/** Commands are dropped while the server is away: a late key press would be a wrong one. */
export function send(command: Command): void {
  transmit?.(JSON.stringify(command));
}

/** Returns a function that ends the subscription. */
export function subscribe<Type extends News['type']>(
  type: Type,
  handle: (news: NewsOf<Type>) => void,
): () => void {
  const listener = (news?: News): void => {
    if (news?.type === type) handle(news as NewsOf<Type>);
  };
  listener(standing.get(type));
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

/** The latest message of this type. */
export function useLatest<Type extends News['type']>(type: Type): NewsOf<Type> | undefined {
  const [news, setNews] = useState<NewsOf<Type> | undefined>(undefined);
  useNews(type, setNews);
  return news;
}

/** Shows a notice of the page's own, beside those of the server. */
export const notify = (level: Notice['level'], text: string): void =>
  announce({ type: 'notice', level, text });
