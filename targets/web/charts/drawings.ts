// Fetches each machine's drawing once.
import { useEffect, useState } from 'preact/hooks';

const drawings = new Map<string, SVGSVGElement>();

async function fetchDrawing(machine: string): Promise<SVGSVGElement> {
  const response = await fetch(`/charts/${encodeURIComponent(machine)}.svg`);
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

export function useDrawing(machine?: string): Drawing {
  const [outcome, setOutcome] = useState<{ machine: string; failed: boolean }>();
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    if (!machine || drawings.has(machine)) return;
    fetchDrawing(machine).then(
      (svg) => {
        drawings.set(machine, svg);
        setOutcome({ machine, failed: false });
      },
      () => setOutcome({ machine, failed: true }),
    );
  }, [machine, attempt]);

  const hasFailed = outcome?.failed && outcome.machine === machine;
  return {
    svg: machine ? drawings.get(machine) : undefined,
    retry: hasFailed ? () => setAttempt(attempt + 1) : undefined,
  };
}
