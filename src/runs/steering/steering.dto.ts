import { Id, Name } from '../../platform/http/fields.js';

export class SteeringCommentDto {
  id!: string;
  author_name!: string;
  content!: string;
  /** Stands for this text, so that a confirmation cannot count for a later edit. */
  digest!: string;
}

export class SteeringCommentsDto {
  /** Oldest first. */
  comments!: SteeringCommentDto[];
}

export class ConfirmSteeringDto {
  @Id() comment_id!: string;
  @Name(100) digest!: string;
}

export class SteeringOutcomeDto {
  /** False if the confirmation changed nothing. */
  moved!: boolean;
}
