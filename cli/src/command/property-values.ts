import { Flags } from '@oclif/core';
import type { Api } from '../api/api.js';
import { Directory } from '../api/directory.js';
import { optionsOf, type Property, type PropertyOption, type Schemas } from '../api/types.js';
import { UserError } from '../errors.js';
import { oneLine } from '../views/table.js';
import { readSwitch } from './argv.js';
import { numberFrom } from './flags.js';

export const propertyNameFlag = Flags.string({
  required: true,
  helpValue: 'PROPERTY',
  description: "The property's name or id",
});

export const optionFlag = Flags.string({
  multiple: true,
  helpValue: 'NAME[:#RRGGBB]',
  description: 'A choice, for select and multi_select',
});

/** An option whose name stays keeps its id, so issues keep their values, and its colour unless one is given. */
export function optionsFrom(texts: string[], current: PropertyOption[] = []): Schemas['PropertyConfigDto'] {
  const options = texts.map((text) => {
    const [, name = '', color] = /^\s*(.*?)\s*(?::(#[0-9a-f]{6}))?$/is.exec(text.trim())!;
    const kept = current.find((option) => option.name.toLowerCase() === name.toLowerCase());
    return { id: kept?.id, name, color: color ?? kept?.color };
  });
  return { options };
}

/** What the server stores, from what a person types: names of options and members become ids. */
export async function propertyValueFrom(
  api: Api,
  property: Property,
  text: string,
): Promise<string | number | boolean | string[]> {
  const several = text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
  switch (property.type) {
    case 'number':
      return numberFrom(text);
    case 'checkbox':
      return readSwitch('--value', text);
    case 'select':
      return optionIdOf(property, text);
    case 'multi_select':
      return several.map((name) => optionIdOf(property, name));
    case 'actor':
    case 'multi_actor': {
      const directory = await Directory.load(api);
      const actorOf = (name: string): string => `member:${directory.find(name.replace(/^member:/, ''), ['member']).id}`;
      return property.type === 'actor' ? actorOf(text) : several.map(actorOf);
    }
    default:
      return text;
  }
}

function optionIdOf(property: Property, text: string): string {
  const [options, wanted] = [optionsOf(property), text.trim().toLowerCase()];
  const option = options.find(({ id, name }) => id === wanted || name.toLowerCase() === wanted);
  if (option) return option.id;
  throw new UserError(
    oneLine(`${property.name} has no option "${text}". Use one of ${options.map(({ name }) => name).join(', ')}.`),
  );
}
