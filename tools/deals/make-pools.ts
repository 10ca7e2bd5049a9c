// Run as `npm run pools -- [FAMILY…]`.
import { FAMILIES } from '../../src/games/catalogue';
import { makePools } from './pools';

const named = process.argv.slice(2);
for (const family of FAMILIES)
  if (family.levels && (named.length === 0 || named.includes(family.id))) makePools(family);
