import type * as en from "./en.ts";

export const core: typeof en.core = {
  labels: { "wave-height": "波高", period: "周期", "wind-direction": "風向" },
  wavelength: "波長",
  speed: "波の速さ",
  play: "再生",
  pause: "一時停止",
  step: "コマ送り",
  reset: "リセット",
  resetView: "視点を戻す",
  fullScreen: "全画面表示",
  retry: "もう一度試す",
  run: "この川を動かす",
  dismiss: "閉じる",
  loading: "川を読み込んでいます",
  cameraHelp:
    "矢印キーで視点を回転、Shift と矢印キーで移動、プラスとマイナスで拡大・縮小します。Home で元に戻ります。",
  range: (low, high) => `${low}〜${high}`,
  description: (river) =>
    `幅 ${river.width}、水深 ${river.depth} の川に、方位 ${river.wind} から風が吹いています。` +
    `波高 ${river.height}、周期 ${river.period}、波長 ${river.wavelength}、` +
    `水に対する波の速さは ${river.speed} です。`,
  notices: {
    breaking: (asked, drawn) => `この波長では波高 ${asked} の波は砕けるため、${drawn} で描いています。`,
    shallow: (asked, drawn) => `波高 ${asked} の波には水深が足りないため、${drawn} で描いています。`,
    outOfRange: (name, text, allowed) =>
      `${name}：「${text}」は範囲（${allowed}）の外なので、最も近い値を使います。`,
    unreadable: (name, text, allowed) => `${name}：「${text}」を読み取れません。使える値：${allowed}`,
    ambiguous: (name, text) =>
      `${name}：「${text}」のカンマが小数点か桁区切りか分かりません。ピリオドにするか、省いてください。`,
    tooLong: (bytes, limit) =>
      `設定が ${bytes} バイトあり、上限の ${limit} バイトを超えるため読み込みませんでした。`,
    tooLarge: (asked, used) => `この端末では ${asked} ピクセルを描けないため、${used} で描いています。`,
  },
  failures: {
    download: (file) =>
      `ファイル ${file} を受信できませんでした。接続を確かめて再読み込みするか、ページの作成者にお知らせください。`,
    policy: () =>
      "このページの Content Security Policy が WebAssembly を禁止しています。ページの作成者は script-src に 'wasm-unsafe-eval' を追加してください。",
    noWasm: () => "このブラウザーでは WebAssembly が無効です。有効にするか、別のブラウザーでお試しください。",
    noWebgpu: () => "この環境では WebGPU を使えません。backend=webgpu を外すと WebGL2 で描画します。",
    noGraphics: () =>
      "WebGPU も WebGL2 も使えません。グラフィック アクセラレーションを有効にするか、別のブラウザーでお試しください。",
    lost: () => "グラフィックス機能が繰り返し停止しました。ほかのタブを閉じてから、もう一度お試しください。",
  },
};

export const page: typeof en.page = {
  noScripts: "この川を表示するには JavaScript を有効にしてください。",
  blocked: "ここでは川のスクリプトを読み込めませんでした。同じ川を次のファイルで開けます：",
};
