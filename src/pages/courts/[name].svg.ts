import type { APIRoute, GetStaticPaths } from 'astro';
import { courtFigure } from '../../build/court-figure';
import { COURT_NAMES } from '../../core/card';

export const getStaticPaths: GetStaticPaths = () => COURT_NAMES.map((name) => ({ params: { name } }));

export const GET: APIRoute = ({ params }) =>
  new Response(courtFigure(params['name'] ?? ''), { headers: { 'Content-Type': 'image/svg+xml' } });
