// A page opened from a chat link runs inside that app, with storage of its own and often no downloads.

const APPS =
  /MicroMessenger|\bQQ\/|Weibo|DingTalk|AlipayClient|Lark\/|aweme|Bytedance|xhsdiscover|FBAN|FBAV|Instagram|\bLine\/|; wv\)/i;

export const isInAppWebView = () => APPS.test(navigator.userAgent);
