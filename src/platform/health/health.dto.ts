export class HealthDto {
  status!: 'ok';
}

export class ReadinessChecksDto {
  db!: 'ok' | 'error';
  migrations!: 'ok' | 'pending' | 'unknown';
}

export class ReadinessDto {
  status!: 'ok' | 'not_ready';
  checks!: ReadinessChecksDto;
}
