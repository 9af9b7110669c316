// What the page says while the game cannot speak for itself.

const english = {
  language: "en",
  loading: "Loading…",
  noWebGL:
    "This game needs WebGL 2, which this browser lacks or has turned off. " +
    "Turn on hardware acceleration in its settings, or try another browser.",
  tooOld: "This browser is too old for the game. Update it, or try another.",
  notLoaded: "The game could not be loaded. Check your connection, and try again.",
  stopped: "The game has stopped. Reload the page to go on from your last saved move.",
  reload: "Reload",
  readAloud: "Play with a screen reader",
  stopReadingAloud: "Reload without the screen reader",
};

/** @type {typeof english} */
const chinese = {
  language: "zh-CN",
  loading: "正在加载…",
  noWebGL:
    "这个游戏需要 WebGL 2，但这个浏览器不支持或已将其关闭。请在设置里开启硬件加速，或换一个浏览器。",
  tooOld: "这个浏览器版本太旧，无法运行游戏。请升级或换一个浏览器。",
  notLoaded: "游戏加载失败。请检查网络后重试。",
  stopped: "游戏已停止。刷新页面即可从上次保存的一步继续。",
  reload: "刷新",
  readAloud: "使用读屏软件游玩",
  stopReadingAloud: "刷新并关闭读屏支持",
};

export const words = navigator.language.startsWith("zh") ? chinese : english;
