import { Controller, Get, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { Allow } from '../http/allow.js';
import { HealthDto, ReadinessDto, type ReadinessChecksDto } from './health.dto.js';

@Controller()
export class HealthController {
  constructor(private readonly db: Database) {}

  /** Whether the process is up. */
  @Get('health')
  @Allow('public')
  getHealth(): HealthDto {
    return { status: 'ok' };
  }

  /** Whether this node can serve requests: 503 if not. */
  @Get('readyz')
  @Allow('public')
  async getReadiness(@Res({ passthrough: true }) reply: FastifyReply): Promise<ReadinessDto> {
    const checks = await this.check();
    const ready = checks.migrations === 'ok';
    if (!ready) reply.status(503);
    return { status: ready ? 'ok' : 'not_ready', checks };
  }

  /** The same as `/readyz`. */
  @Get('healthz')
  @Allow('public')
  getHealthz(@Res({ passthrough: true }) reply: FastifyReply): Promise<ReadinessDto> {
    return this.getReadiness(reply);
  }

  private async check(): Promise<ReadinessChecksDto> {
    try {
      const { applied } = await this.db.one<{ applied: number }>(sql`SELECT count(*) AS applied FROM migrations`);
      return { db: 'ok', migrations: applied >= this.db.source.migrations.length ? 'ok' : 'pending' };
    } catch {
      return { db: 'error', migrations: 'unknown' };
    }
  }
}
