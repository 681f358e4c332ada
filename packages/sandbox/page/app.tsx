import { Menu, Users, X } from 'lucide-react';
import { useState } from 'react';
import type { Modal } from '../src/schemas/components';
import { Activity } from './activity';
import { ChannelIcon, ChannelList } from './channel-list';
import { Composer } from './composer';
import { IconButton } from './icon-button';
import { MessageList } from './message-list';
import { ModalForm } from './modal-form';
import { People } from './people';
import { type Scene, SceneContext, type Selection, useSnapshot } from './scene';
import { Standing } from './standing';

/** A message's link opens its channel, as the owner, who can view them all. */
function firstSelection(): Selection {
  const params = new URLSearchParams(location.search);
  const channel = params.get('channel');
  return channel
    ? { person: 'owner', guild: params.get('guild') ?? undefined, channel }
    : { person: 'member', channel: 'general' };
}

export function App() {
  const [selection, setSelection] = useState<Selection>(firstSelection);
  const [drawer, setDrawer] = useState<'channels' | 'people'>();
  const [problem, setProblem] = useState<string>();
  const [modal, setModal] = useState<Modal>();
  const { snapshot, isOnline } = useSnapshot(selection);
  if (!snapshot)
    return <p className="loading">{isOnline ? 'Opening the sandbox…' : 'The sandbox is not running.'}</p>;

  const scene: Scene = {
    ...snapshot,
    select(change) {
      setSelection({ ...selection, ...change });
      setDrawer(undefined);
      setProblem(undefined);
    },
    refuse: setProblem,
    async attempt(call) {
      setProblem(undefined);
      try {
        const result = ((await call) ?? {}) as { modal?: Modal; blocked?: string };
        if (result.modal) setModal(result.modal);
        if (result.blocked) setProblem(`AutoMod blocked that before it was posted. ${result.blocked}`);
        return true;
      } catch (error) {
        setProblem((error as Error).message);
        return false;
      }
    },
  };
  const { channel, state, guild, person } = snapshot;
  const isBotOnline = isOnline && state.bot.shards.length > 0;
  const botStatus = !guild.hasBot ? 'is not here' : isBotOnline ? 'is online' : 'is offline';

  return (
    <SceneContext.Provider value={scene}>
      <div className="app" data-drawer={drawer}>
        <a href="#message" className="button primary skip">
          Skip to the message box
        </a>
        <ChannelList />
        <main>
          <header className="bar">
            <IconButton
              icon={Menu}
              label="Channels"
              className="narrow"
              onClick={() => setDrawer('channels')}
            />
            <ChannelIcon channel={channel} />
            <h1>{channel?.name ?? state.bot.name}</h1>
            <span className="presence" data-online={isBotOnline && guild.hasBot}>
              {isOnline ? `${state.bot.name} ${botStatus}` : 'Sandbox stopped'}
            </span>
            <IconButton
              icon={Users}
              label="People and activity"
              className="narrow"
              onClick={() => setDrawer('people')}
            />
          </header>
          <MessageList key={`messages in ${channel?.id}`} />
          <footer>
            {problem && (
              <div className="banner bad" role="alert">
                <span>{problem}</span>
                <IconButton icon={X} label="Dismiss" onClick={() => setProblem(undefined)} />
              </div>
            )}
            <Standing>
              <Composer key={`${guild.id} ${person.id}`} />
            </Standing>
          </footer>
        </main>
        <aside className="side people" aria-label="People and activity">
          <People />
          <Activity />
        </aside>
        {drawer && (
          <button
            type="button"
            className="scrim narrow"
            aria-label="Close"
            onClick={() => setDrawer(undefined)}
          />
        )}
      </div>
      {modal && <ModalForm modal={modal} problem={problem} onClose={() => setModal(undefined)} />}
    </SceneContext.Provider>
  );
}
