import { defineConfig } from '@playwright/test';
import drag from './drag.config';

export default defineConfig({ ...drag, testMatch: 'library.ts' });
