import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

interface Typing {
  /** What is kept. */
  value: string;
  /** What would be kept of a text. */
  spell: (typed: string) => string;
  keep: (typed: string) => void;
}

class TypedField extends Directive {
  private typing?: Typing;

  override update({ element }: ElementPart, [typing]: [Typing]): unknown {
    const field = element as HTMLInputElement | HTMLTextAreaElement;
    if (!this.typing) {
      field.addEventListener('input', () => this.typing?.keep(field.value));
      field.addEventListener('change', () => (field.value = this.typing?.value ?? ''));
    }
    const { activeElement } = field.getRootNode() as ShadowRoot;
    const isBeingTyped = activeElement === field && typing.spell(field.value) === typing.value;
    if (!isBeingTyped) field.value = typing.value;
    this.typing = typing;
    return noChange;
  }

  render(typing: Typing): unknown {
    return typing.value;
  }
}

/**
 * Keeps a text field's value at every keystroke, so that no edit is left waiting, to be lost or to
 * land on another row. The text stays as it is typed until the field is left.
 */
export const typedField = directive(TypedField);
