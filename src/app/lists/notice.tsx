// The message on show to whoever is looking at armies or parties.

import { signal } from '@preact/signals';
import { Toast, type Notice } from '../parts/toast';
import { messageOf } from '../words';

export const notice = signal<Notice | null>(null);

export const complain = (error: unknown): void => void (notice.value = { text: messageOf(error), bad: true });

export const NoticeBar = () => <Toast notice={notice} />;
