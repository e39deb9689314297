import { Module } from '@nestjs/common';
import { QueueModule } from '../queue/queue.module.js';
import { SteeringController } from './steering.controller.js';
import { Steering } from './steering.js';

@Module({ imports: [QueueModule], controllers: [SteeringController], providers: [Steering] })
export class SteeringModule {}
