interface Schema {
  properties: Record<string, Schema>;
  items: Schema;
  enum: string[];
}

/** The lists that the CLI and the web app offer as choices, as TypeScript, from the OpenAPI document. */
export function choicesIn(document: string): string {
  const { schemas } = (JSON.parse(document) as { components: { schemas: Record<string, Schema> } }).components;
  const field = (dto: string, name: string): Schema => schemas[dto]!.properties[name]!;
  return Object.entries({
    INBOX_GROUPS: Object.keys(field('PreferencesDto', 'preferences').properties),
    PRIORITIES: field('IssueDto', 'priority').enum,
    PROJECT_STATUSES: field('ProjectDto', 'status').enum,
    PROPERTY_TYPES: field('PropertyDto', 'type').enum,
    TOKEN_SCOPES: field('TokenDto', 'scopes').items.enum,
  })
    .map(([name, values]) => `export const ${name} = ${JSON.stringify(values)} as const;\n`)
    .join('');
}
