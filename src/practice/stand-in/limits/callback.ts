import { ComponentType, InteractionResponseType, MessageFlags } from 'discord.js';
import { z } from 'zod';
import { boundedText, distinct } from './check.ts';
import { customId, display, menuOption, numbered, selectMenu } from './components.ts';
import { messageBody } from './message.ts';

const textInput = z
  .strictObject({
    ...numbered,
    type: z.literal(ComponentType.TextInput),
    custom_id: customId,
    style: z.literal([1, 2]),
    min_length: z.int().min(0).max(4000).default(0),
    max_length: z.int().min(1).max(4000).default(4000),
    required: z.boolean().default(true),
    value: z.string().min(1).max(4000).optional(),
    placeholder: z.string().max(100).optional(),
  })
  .refine(({ value = '', max_length }) => value.length <= max_length, 'value is longer than max_length');

const fileUpload = z.strictObject({
  ...numbered,
  type: z.literal(ComponentType.FileUpload),
  custom_id: customId,
  min_values: z.int().min(0).max(10).default(1),
  max_values: z.int().min(1).max(10).default(1),
  required: z.boolean().default(true),
  file_types: z.array(z.string()).max(10).optional(),
});

const groupOptions = z
  .array(menuOption.omit({ emoji: true }))
  .max(10)
  .refine((options) => distinct(options.map(({ value }) => value)), 'option values must be unique');

const radioGroup = z
  .strictObject({
    ...numbered,
    type: z.literal(ComponentType.RadioGroup),
    custom_id: customId,
    options: groupOptions.min(2),
    required: z.boolean().default(true),
  })
  .refine(({ options }) => options.filter((option) => option.default).length <= 1, 'only one option may be selected');

const checkboxGroup = z
  .strictObject({
    ...numbered,
    type: z.literal(ComponentType.CheckboxGroup),
    custom_id: customId,
    options: groupOptions.min(1),
    min_values: z.int().min(0).max(10).default(1),
    max_values: z.int().min(1).max(10).optional(),
    required: z.boolean().default(true),
  })
  .refine(({ options, max_values = 1 }) => max_values <= options.length, 'max_values is above the number of options')
  .refine(
    ({ options, min_values, max_values = options.length }) => min_values <= max_values,
    'min_values is above max_values',
  )
  .refine(
    ({ options, max_values = options.length }) => options.filter((option) => option.default).length <= max_values,
    'more options are selected than max_values allows',
  );
export type ChoiceGroup = z.infer<typeof radioGroup | typeof checkboxGroup>;

const field = z.strictObject({
  ...numbered,
  type: z.literal(ComponentType.Label),
  label: boundedText(45),
  description: boundedText(100).optional(),
  component: z
    .discriminatedUnion('type', [textInput, selectMenu, radioGroup, checkboxGroup, fileUpload])
    .refine((input) => !('disabled' in input && input.disabled), 'nothing in a modal may be disabled')
    .refine(
      (input) => !('min_values' in input && input.min_values === 0 && input.required),
      'min_values 0 needs required: false',
    ),
});
export type ModalField = z.infer<typeof field>;

const form = z
  .strictObject({
    custom_id: customId,
    title: boundedText(45),
    components: z
      .array(z.discriminatedUnion('type', [field, display]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => distinct(components.flatMap((each) => ('component' in each ? each.component.custom_id : []))),
    'a custom_id is repeated',
  );
export type Modal = z.infer<typeof form>;

export const completion = z.object({ name: boundedText(100), value: z.union([z.string().max(100), z.number()]) });
export type Completion = z.infer<typeof completion>;

const deferral = z.strictObject({
  flags: z.literal([0, MessageFlags.Ephemeral], 'a defer takes only the Ephemeral flag').optional(),
});

const callback = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal(InteractionResponseType.ChannelMessageWithSource), data: messageBody }),
  z.strictObject({
    type: z.literal(InteractionResponseType.DeferredChannelMessageWithSource),
    data: deferral.optional(),
  }),
  z.strictObject({ type: z.literal(InteractionResponseType.DeferredMessageUpdate), data: deferral.optional() }),
  z.strictObject({ type: z.literal(InteractionResponseType.UpdateMessage), data: messageBody }),
  z.strictObject({
    type: z.literal(InteractionResponseType.ApplicationCommandAutocompleteResult),
    data: z.strictObject({ choices: z.array(completion).max(25) }),
  }),
  z.strictObject({ type: z.literal(InteractionResponseType.Modal), data: form }),
]);
export const callbackBody = z.compile(callback);
export type Callback = z.infer<typeof callbackBody>;
