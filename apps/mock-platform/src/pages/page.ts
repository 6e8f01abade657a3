import { html, type Html } from '@parapet/platform-server/pages/html';
import { sendPage as sendPlatformPage } from '@parapet/platform-server/pages/page';
import type { FastifyReply } from 'fastify';

const note = html`This is the mock platform. Every person and company is fictional.`;

export const sendPage = (reply: FastifyReply, title: string, content: Html) =>
  sendPlatformPage(reply, { title, content, note });
