import { createContext } from 'react';

/** The response's content-security-policy nonce. Only the server knows it. */
export const NonceContext = createContext<string | undefined>(undefined);
