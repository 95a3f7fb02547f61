// What is said where none of the game's code runs. The build writes these into the HTML, in every language.

export const staticPages = {
  "boot.loading": "正在吹泡泡…",
  "boot.failed": "游戏没能加载，请检查网络",
  "boot.outdated": "这个浏览器太旧了，请换一个浏览器打开（Chrome 105、Safari 16.4 或更新）",
  "boot.retry": "重试",
  "lost.title": "这里没有房间",
  "lost.text": "链接可能没复制全。请朋友再发一次，或者进大厅输入房号。",
  "lost.play": "进入泡泡湾",
};
