export const canDelete = `
-- As the bot last saw it, so that the list of a person's servers need not ask Discord about each.
alter table guilds add column can_delete boolean not null default true;
`;
