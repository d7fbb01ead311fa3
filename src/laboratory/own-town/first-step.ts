import { html, nothing, type TemplateResult } from 'lit';
import { FolderOpen, Search, X } from 'lucide';
import { chooseFiles } from '../../platform/files.ts';
import type { Summary } from '../../storage/record.ts';
import { serviceAddress } from '../../town/cuzk/address.ts';
import { valueOf } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { labLinks } from '../links.ts';
import { ownTownMessages } from './messages.ts';
import type { TownDraft } from './town-draft.ts';

function searchForm(draft: TownDraft): TemplateResult {
  const text = localize(ownTownMessages);
  const search = (event: Event): void => {
    event.preventDefault();
    if (draft.words.trim()) void draft.search();
  };
  return html`<form class="panel stack" @submit=${search}>
    <h3>${text.czechia}</h3>
    <label class="field">
      <span>${text.place}</span>
      <input
        required
        maxlength="200"
        .value=${draft.words}
        @input=${(event: Event) => draft.set({ words: valueOf(event) })}
      />
    </label>
    <p class="hint">${text.consent(serviceAddress().replace(/^\w+:\/\//, ''))}</p>
    <button class="button primary">${icon(Search)} ${text.search}</button>
    ${draft.suggestions.map(
      (one) =>
        html`<button type="button" class="button" @click=${() => draft.take(one)}>
          ${one.text}
        </button>`,
    )}
  </form>`;
}

function filesForm(draft: TownDraft): TemplateResult {
  const text = localize(ownTownMessages);
  const add = (more: readonly File[]): void => {
    const kept = draft.files.filter(({ name }) => !more.some((file) => file.name === name));
    if (more.length > 0) void draft.useFiles([...kept, ...more]);
  };
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    add([...(event.dataTransfer?.files ?? [])]);
  };
  const setEpsg = (event: Event): void =>
    void draft.useFiles(draft.files, Number(valueOf(event).replace(/\D/g, '')));
  const epsg = html`<label class="field">
    <span>${text.epsg}</span>
    <input inputmode="numeric" .value=${draft.epsg ? String(draft.epsg) : ''} @change=${setEpsg} />
  </label>`;
  return html`<div
    class="panel stack"
    @dragover=${(event: Event) => event.preventDefault()}
    @drop=${drop}
  >
    <h3>${text.anywhere}</h3>
    <p class="hint">${text.filesHint}</p>
    <button class="button" @click=${async () => add(await chooseFiles('', true))}>
      ${icon(FolderOpen)} ${text.choose}
    </button>
    ${draft.files.map(
      (file) =>
        html`<p class="file">
          <span>${file.name}</span>
          <button
            class="button quiet"
            aria-label=${text.remove(file.name)}
            @click=${() => draft.useFiles(draft.files.filter((other) => other !== file))}
          >
            ${icon(X)}
          </button>
        </p>`,
    )}
    ${draft.files.length > 0 ? epsg : nothing}
    ${draft.files.length > 0 && !draft.problem ? html`<button class="button primary" @click=${() => draft.useFiles(draft.files)}>${text.onward}</button>` : nothing}
  </div>`;
}

/** The towns that there are, and the two ways to a new one. */
export function firstStep(
  draft: TownDraft,
  towns: readonly Summary[],
  status: unknown,
): TemplateResult {
  const text = localize(ownTownMessages);
  const list = html`<h2>${text.towns}</h2>
    <div class="row">
      <a class="button" href=${labLinks.lab()}>${text.shipped}</a>
      ${towns.map(({ id, name }) => html`<a class="button" href=${labLinks.lab(id)}>${name}</a>`)}
    </div>`;
  return html`<div class="first">
    <div class="page">
      ${towns.length > 0 ? list : nothing}
      <h2>${text.build}</h2>
      ${status}
      <div class="ways">${searchForm(draft)} ${filesForm(draft)}</div>
    </div>
  </div>`;
}
