// Fetches each chart's drawing once.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ChartView } from '../../node/session/protocol.ts';

const drawings = new Map<string, SVGSVGElement>();

async function fetchDrawing(key: string): Promise<SVGSVGElement> {
  const response = await fetch(`charts/${key}.svg`);
  const parsed = new DOMParser().parseFromString(await response.text(), 'image/svg+xml');
  const root: Element = parsed.documentElement;
  if (!response.ok || !(root instanceof SVGSVGElement)) throw new Error('Not a drawing');
  return document.adoptNode(root);
}

interface Drawing {
  svg?: SVGSVGElement;
  /** Set after a failure. */
  retry?: () => void;
}

/** After an edit, a chart's old drawing stays until the new one has come. */
export function useDrawing(chart?: ChartView): Drawing {
  const { name, key } = chart ?? {};
  const [outcome, setOutcome] = useState<{ key: string; failed: boolean }>();
  const [attempt, setAttempt] = useState(0);
  const shown = useRef<{ name?: string; svg?: SVGSVGElement }>({});

  useEffect(() => {
    if (!key || drawings.has(key)) return;
    fetchDrawing(key).then(
      (svg) => {
        drawings.set(key, svg);
        setOutcome({ key, failed: false });
      },
      () => setOutcome({ key, failed: true }),
    );
  }, [key, attempt]);

  const hasFailed = outcome?.failed && outcome.key === key;
  const old = shown.current.name === name && !hasFailed ? shown.current.svg : undefined;
  shown.current = { name, svg: drawings.get(key ?? '') ?? old };
  return { svg: shown.current.svg, retry: hasFailed ? () => setAttempt(attempt + 1) : undefined };
}
