import { voiceWith } from '../../../../sheets/tables/problems.ts';
import { problemMessages } from './problem-messages.ts';

export const { say, refuse, error, warning } = voiceWith(problemMessages);
