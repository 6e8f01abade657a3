import type { Schemas } from '@parapet/api-contract';

const en = {
  title: 'Sign in',
  name: 'Name',
  password: 'Password',
  submit: 'Sign in',
  provider: 'Continue with single sign-on',
  or: 'or',
  forgot: 'Forgot your password? An administrator can set a new one.',
  wait: (minutes: number) =>
    `Too many failed attempts. Try again in ${minutes} ${minutes === 1 ? 'minute' : 'minutes'}.`,
  wrong: 'The name or the password is wrong.',
  spentLink: 'This link is used or has expired.',
  providerDown: 'The identity provider could not be reached. Try again, or use a password.',
  providerFailed: 'Single sign-on did not succeed. Try again; the audit log has the cause.',
  noRole: 'Your identity provider gives you no role here. Ask an administrator for one.',
};

export type Problem = 'wrong' | 'spentLink' | 'providerDown' | 'providerFailed' | 'noRole';

export const TEXTS: Record<Schemas['Language'], typeof en> = {
  en,
  de: {
    title: 'Anmelden',
    name: 'Name',
    password: 'Passwort',
    submit: 'Anmelden',
    provider: 'Weiter mit Single Sign-on',
    or: 'oder',
    forgot: 'Passwort vergessen? Ein Administrator kann ein neues festlegen.',
    wait: (minutes) =>
      `Zu viele Fehlversuche. Versuchen Sie es in ${minutes} ${minutes === 1 ? 'Minute' : 'Minuten'} erneut.`,
    wrong: 'Der Name oder das Passwort ist falsch.',
    spentLink: 'Dieser Link ist verbraucht oder abgelaufen.',
    providerDown:
      'Der Identitätsanbieter ist nicht erreichbar. Versuchen Sie es erneut, oder verwenden Sie ein Passwort.',
    providerFailed:
      'Single Sign-on ist fehlgeschlagen. Versuchen Sie es erneut; die Ursache steht im Audit-Protokoll.',
    noRole: 'Ihr Identitätsanbieter gibt Ihnen hier keine Rolle. Fragen Sie einen Administrator.',
  },
  ja: {
    title: 'サインイン',
    name: '名前',
    password: 'パスワード',
    submit: 'サインイン',
    provider: 'シングルサインオンで続行',
    or: 'または',
    forgot: 'パスワードを忘れた場合は、管理者が再設定できます。',
    wait: (minutes) => `失敗した回数が多すぎます。${minutes}分後にもう一度お試しください。`,
    wrong: '名前またはパスワードが正しくありません。',
    spentLink: 'このリンクは使用済みか期限切れです。',
    providerDown:
      'IDプロバイダーに接続できません。もう一度試すか、パスワードでサインインしてください。',
    providerFailed:
      'シングルサインオンに失敗しました。もう一度お試しください。原因は監査ログに記録されています。',
    noRole: 'IDプロバイダーからロールが付与されていません。管理者にお問い合わせください。',
  },
};
