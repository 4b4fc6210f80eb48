// Who made this console: the config file says, or else package.json does.
import { wrap, type Lines } from '../../../machines/text.ts';
import manifest from '../../../package.json' with { type: 'json' };
import { toLcdText } from '../lcd-name.ts';

interface Credits {
  author?: string;
  github?: string;
}

/** npm allows each of these as text or as an object. */
interface Manifest {
  author?: string | { name?: string };
  repository?: string | { url?: string };
}

/** Any of npm's ways to name a repository on GitHub. */
const ON_GITHUB = /^(?:.*\bgithub\.com[:/]|github:)?([\w-]+\/[\w.-]+?)(?:\.git)?\/?(?:#.*)?$/;

export function creditsOf({ author, repository }: Manifest): Credits {
  const address = typeof repository === 'string' ? repository : repository?.url;
  const project = ON_GITHUB.exec(address ?? '')?.[1];
  return {
    // As text, the name is followed by <email> and (site).
    author: typeof author === 'string' ? author.replace(/[<(].*/, '').trim() : author?.name,
    github: project && `github.com/${project}`,
  };
}

/** From a link or a user name. */
export const gitHubUserOf = (github = ''): string | undefined =>
  /^\s*(?:.*\bgithub\.com[:/]|@)?([\w-]+)(?:\/.*)?\s*$/i.exec(github)?.[1];

/** The About screen: `heading`, then whichever credits are known. */
export function aboutText(heading: Lines, given: Credits = {}): Lines {
  const { author, github } = { ...creditsOf(manifest), ...given };
  const lines = [heading];
  if (author) lines.push(`By ${toLcdText(author)}`);
  if (github) {
    const link = toLcdText(github).replace(/^https?:\/\/(www\.)?/i, '');
    lines.push(/^github\./i.test(link) ? link : `GitHub: ${link}`);
  }
  return wrap(lines.join('\n'));
}
