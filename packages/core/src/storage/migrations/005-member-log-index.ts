export const memberLogIndex = `
-- In time order, so that a page of one member's log does not read and sort all of their rows.
drop index violations_by_user;
create index violations_by_user on violations (guild_id, user_id, created_at, id) include (channel_id, action);
`;
