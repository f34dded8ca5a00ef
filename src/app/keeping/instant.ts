import * as z from 'zod';

/** Milliseconds since 1970, up to the last that a date can show. */
export const instant = z.int().min(0).max(8.64e15);
