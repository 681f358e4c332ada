import { WebSocket, XHR } from 'socket.io-client';

/**
 * A proxy, or a server on its way down, can accept a WebSocket and close it before the handshake. Socket.IO
 * takes that for neither success nor failure, and sits out its 20-second timeout. Told of an error, it moves on.
 */
class PromptWebSocket extends WebSocket {
  protected override onClose(details?: { description: string }) {
    // A close of our own making comes without details.
    if (details && this.socket.readyState === 'opening') this.onError('closed before the handshake', details);
    else super.onClose(details);
  }
}

/** In the order that they are tried. */
export const TRANSPORTS = [PromptWebSocket, XHR];
