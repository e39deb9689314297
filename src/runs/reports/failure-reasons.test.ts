import { expect, it } from '@jest/globals';
import { classifyFailure } from './failure-reasons.js';

it.each([
  ['API Error: 401 invalid x-api-key', 'agent_error.provider_auth_or_access'],
  ['Your credit balance is too low (HTTP 400)', 'agent_error.provider_quota_limit'],
  ['529 Overloaded', 'agent_error.provider_capacity_or_rate_limit'],
  ['API Error: 500 Internal server error', 'agent_error.provider_server_error'],
  ['connect ECONNREFUSED 127.0.0.1:500', 'agent_error.provider_network'],
  ['The model "big-9" does not exist', 'agent_error.model_not_found_or_unavailable'],
  ['400 prompt is too long: 210000 tokens', 'agent_error.context_overflow'],
  ['400 invalid_request_error', 'api_invalid_request'],
  ['spawn claude ENOENT', 'agent_error.runtime_missing_executable'],
  ['claude exited with code 2', 'agent_error.process_failure'],
  ['Something odd', 'agent_error.unknown'],
])('takes "%s" for %s', (error, reason) => expect(classifyFailure(error)).toBe(reason));
