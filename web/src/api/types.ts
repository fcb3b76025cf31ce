import type { components } from './schema';

export type Schemas = components['schemas'];
// openapi-fetch loosens tuples and drops fields that are always null, so these two allow for that.
export type View = Omit<Schemas['TableView'], 'plays'>;
export type PublicTable = Omit<Schemas['PublicTable'], 'seat'>;
export type Invitation = { table: PublicTable; sender: Schemas['Person'] };
export type Home = Omit<Schemas['Home'], 'invitations'> & { invitations: Invitation[] };
export type Listings = Pick<Home, 'tables' | 'ended'>;
export type Frame = Schemas['Frame'];
export type TableEvent = Schemas['Event'];
export type Shown = Schemas['Shown'];
export type Won = Schemas['Won'];
export type Option = Schemas['RankedOption'];
export type Decision = Schemas['Decision'];
export type Turn = Schemas['TurnView'];
export type Rules = Schemas['TableRules'];
export type Variant = Rules['variant'];
export type Target = NonNullable<Schemas['NewTable']['target']>;
export type Length = Schemas['TableOptions']['series'];
export type Level = Schemas['ServerInfo']['levels'][number];
export type Size = NonNullable<Schemas['MatchRequest']['players']>;

export const isSeated = (table: View | PublicTable): table is View => 'key' in table;
