import { ButtonStyle, ComponentType } from 'discord.js';
import { z } from 'zod';
import { fitsLinkButton } from '../../../link-address.ts';
import { boundedText, distinct } from './check.ts';

export const numbered = { id: z.int().min(0).optional() };
export const customId = z.string().min(1).max(100);
const emoji = z.object({ name: z.string().optional(), id: z.string().nullish() }).optional();
const media = z.strictObject({ url: z.string().max(2048) });
const picture = { media, description: boundedText(1024).nullish(), spoiler: z.boolean().optional() };

const button = z
  .strictObject({
    ...numbered,
    type: z.literal(ComponentType.Button),
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: boundedText(80).optional(),
    emoji,
    custom_id: customId.optional(),
    url: z.url({ abort: true }).max(512).refine(fitsLinkButton, 'Not a well formed URL').optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label || emoji, 'a button needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.Link ? url && !custom_id : custom_id && !url),
    'a link button takes a url, and any other a custom_id',
  );

export const menuOption = z.strictObject({
  label: boundedText(100),
  value: z.string().min(1).max(100),
  description: z.string().max(100).optional(),
  emoji,
  default: z.boolean().optional(),
});

export const selectMenu = z
  .strictObject({
    ...numbered,
    type: z.literal(ComponentType.StringSelect),
    custom_id: customId,
    placeholder: z.string().max(150).optional(),
    options: z.array(menuOption).min(1).max(25),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    required: z.boolean().default(true),
    disabled: z.boolean().optional(),
  })
  .refine(({ options }) => distinct(options.map(({ value }) => value)), 'option values must be unique')
  .refine(({ options, max_values }) => max_values <= options.length, 'max_values is above the number of options')
  .refine(({ min_values, max_values }) => min_values <= max_values, 'min_values is above max_values')
  .refine(
    ({ options, max_values }) => options.filter((option) => option.default).length <= max_values,
    'more options are selected than max_values allows',
  );

const row = z
  .strictObject({
    ...numbered,
    type: z.literal(ComponentType.ActionRow),
    components: z
      .array(z.discriminatedUnion('type', [button, selectMenu]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === ComponentType.Button),
    'a select must be alone in its row',
  );

export const display = z.strictObject({
  ...numbered,
  type: z.literal(ComponentType.TextDisplay),
  content: boundedText(4000),
});
const thumbnail = z.strictObject({ ...numbered, type: z.literal(ComponentType.Thumbnail), ...picture });

const blocks = [
  row,
  display,
  z.strictObject({
    ...numbered,
    type: z.literal(ComponentType.Section),
    components: z.array(display).min(1).max(3),
    accessory: z.discriminatedUnion('type', [button, thumbnail]),
  }),
  z.strictObject({
    ...numbered,
    type: z.literal(ComponentType.MediaGallery),
    items: z.array(z.strictObject(picture)).min(1).max(10),
  }),
  z.strictObject({ ...numbered, type: z.literal(ComponentType.File), file: media, spoiler: z.boolean().optional() }),
  z.strictObject({
    ...numbered,
    type: z.literal(ComponentType.Separator),
    divider: z.boolean().optional(),
    spacing: z.literal([1, 2]).optional(),
  }),
] as const;

const container = z.strictObject({
  ...numbered,
  type: z.literal(ComponentType.Container),
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  spoiler: z.boolean().optional(),
  components: z.array(z.discriminatedUnion('type', blocks)).min(1),
});

export const topLevel = z.discriminatedUnion('type', [container, ...blocks]);

export type SelectMenu = z.infer<typeof selectMenu>;
export type Interactive = z.infer<typeof button> | SelectMenu;
export type Component = z.infer<typeof topLevel> | z.infer<typeof thumbnail> | Interactive;

/** Every component, nested ones included, in reading order. */
export function flatten(components: readonly Component[], all: Component[] = []): Component[] {
  for (const component of components) {
    all.push(component);
    if ('components' in component) flatten(component.components, all);
    if ('accessory' in component) all.push(component.accessory);
  }
  return all;
}

export function textsOf(components: readonly Component[]): string[] {
  return flatten(components).flatMap((each) => (each.type === ComponentType.TextDisplay ? [each.content] : []));
}

export function controlsOf(components: readonly Component[]): Interactive[] {
  return flatten(components).filter(
    (each) => each.type === ComponentType.Button || each.type === ComponentType.StringSelect,
  );
}

export function picturesOf(components: readonly Component[]): { url: string; alt: string }[] {
  return flatten(components)
    .flatMap((each) => ('items' in each ? each.items : 'media' in each ? [each] : []))
    .map(({ media, description }) => ({ url: media.url, alt: description ?? '' }));
}

export function fileUrlsOf(components: readonly Component[]): string[] {
  return flatten(components).flatMap((each) => (each.type === ComponentType.File ? [each.file.url] : []));
}
