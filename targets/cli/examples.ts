export function examples(...rows: [command: string, meaning: string][]): string {
  const width = Math.max(...rows.map(([command]) => command.length));
  const lines = rows.map(
    ([command, meaning]) => `  statecade ${command.padEnd(width)}  ${meaning}`,
  );
  return ['', 'Examples:', ...lines].join('\n');
}
