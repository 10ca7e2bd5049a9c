import { licenceTexts } from '../build/credits';

// The byte-order mark tells a browser the encoding, which a static host may not.
export const GET = (): Response => new Response(`\uFEFF${licenceTexts()}`);
