import { Column, Entity } from 'typeorm';
import { WorkspaceRow } from '../../platform/database/columns.js';

/** Another command that speaks a known agent CLI's protocol. Each daemon that has it offers it as a runtime. */
@Entity('runtime_profiles')
export class RuntimeProfile extends WorkspaceRow {
  @Column('text') display_name!: string;
  @Column('text') protocol_family!: string;
  @Column('text') command_name!: string;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('jsonb') fixed_args!: string[];
  @Column('boolean') enabled!: boolean;
  @Column('uuid') created_by!: string;
}
