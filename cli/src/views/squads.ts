import type { Directory } from '../api/directory.js';
import type { Schemas, Squad } from '../api/types.js';
import { table } from './table.js';

export const squadTable = (squads: Squad[], directory: Directory): string =>
  table(squads, {
    ID: (squad) => squad.id,
    NAME: (squad) => squad.name,
    LEADER: (squad) => directory.nameOf(squad.leader_id),
    MEMBERS: (squad) => squad.member_count,
  });

export const seatTable = (seats: Schemas['SquadMemberDto'][], directory: Directory): string =>
  table(seats, {
    'MEMBER ID': (seat) => seat.member_id,
    TYPE: (seat) => seat.member_type,
    NAME: (seat) => directory.nameOf(seat.member_id),
    ROLE: (seat) => seat.role,
  });
