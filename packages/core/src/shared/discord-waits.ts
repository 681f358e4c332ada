import { PRODUCT_NAME } from './product';

const CAUSES = {
  blocked: `Discord is refusing every request from ${PRODUCT_NAME}'s address, so nothing can be removed.`,
  invalid_requests: `Discord has refused so many requests that ${PRODUCT_NAME} sends none, to keep its address from being banned.`,
  global_limit: `Discord has told ${PRODUCT_NAME} to send no requests, so nothing can be removed.`,
  route_limit: `Discord has told ${PRODUCT_NAME} to hold back one kind of request, so some of its work is late.`,
  direct_messages: `Discord has barred ${PRODUCT_NAME} from starting direct messages. Whoever runs it must appeal to Discord.`,
};

/** A long time in which requests to Discord are held back. */
export interface DiscordWait {
  cause: keyof typeof CAUSES;
  /** When the next try is. */
  until: string;
}

export const describeWait = ({ cause }: DiscordWait) => CAUSES[cause];

export const holdsEverything = ({ cause }: DiscordWait) =>
  cause !== 'route_limit' && cause !== 'direct_messages';
