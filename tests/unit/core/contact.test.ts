import { expect, test } from 'vitest';
import { parseContact } from '../../../src/core/contact';
import { said } from '../../support/words';

test.each(['https://example.org/help', 'mailto:owner@example.org?subject=Cards'])(
  '%s is a contact link',
  (link) => {
    expect(parseContact(link)).toEqual({ ok: true, value: link });
  },
);

test.each(['javascript:alert(1)', 'owner@example.org', 'https://', 'mailto:', ' https://example.org'])(
  '%s is not',
  (link) => {
    expect(said(parseContact(link).reason)).toContain('is not a contact link');
  },
);
