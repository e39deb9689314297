import { join } from 'node:path';
import { stateRoot } from '../config/profile.js';
import { foldersIn } from './files/records.js';

export const profileNames = (): string[] => foldersIn(join(stateRoot(), 'profiles'));
