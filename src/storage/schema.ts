import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';
import type { DealId } from '../core/deal';

/** Values are `unknown` because whatever is read back is checked before it is believed. */
export interface Schema extends DBSchema {
  games: {
    key: string;
    value: unknown;
    indexes: { deal: [string, DealId]; daily: [string, string] };
  };
  current: { key: string; value: unknown };
  deals: { key: [string, DealId]; value: unknown };
  rooms: { key: string; value: unknown };
  challenges: { key: [string, DealId]; value: unknown };
  reviews: { key: string; value: unknown; indexes: { at: number } };
  settings: { key: string; value: unknown };
  summary: { key: string; value: unknown };
  changed: { key: [string, DealId]; value: true };
  measures: { key: [string, DealId]; value: unknown };
  tries: { key: string; value: unknown };
  mistakes: { key: string; value: unknown };
  lineages: { key: string; value: unknown };
  choices: { key: [string, string]; value: unknown };
  unsent: { key: [string, IDBValidKey]; value: number };
  pairing: { key: string; value: unknown };
}

export type Connection = IDBPDatabase<Schema>;

export type StoreName = StoreNames<Schema>;

export type Transaction = IDBPTransaction<Schema, StoreName[], 'readwrite'>;
