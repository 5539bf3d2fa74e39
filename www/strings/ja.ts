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

export const panel: typeof en.panel = {
  sections: { waves: "風と波", river: "川", scene: "風景", view: "表示", playback: "再生と計測" },
  labels: {
    "wind-veer": "風向のゆらぎ",
    "wind-speed": "風速",
    "waves-from-wind": "波を風から決める",
    depth: "水深",
    current: "流速",
    "river-width": "川幅",
    reflection: "岸の反射率",
    irregularity: "不規則さ",
    beat: "うなり",
    model: "モデル",
    preset: "プリセット",
    camera: "カメラ",
    eye: "視点",
    target: "注視点",
    fov: "画角",
    span: "表示幅",
    view: "表示方法",
    lod: "詳細度",
    polygons: "ポリゴン数",
    hour: "時刻",
    floats: "浮かぶもの",
    mist: "川霧",
    "mist-off": "オフにする霧の技法",
    quality: "画質",
    backend: "描画方式",
    time: "経過時間",
    speed: "再生速度",
    controls: "操作パネル",
    instruments: "計測器",
    lang: "言語",
  },
  words: {
    model: { physical: "物理モデル", paper: "2008 年の論文のモデル" },
    preset: {
      "": "昼下がり",
      "single-wave": "規則波",
      "mirror-calm": "水鏡",
      "evening-glitter": "夕日のきらめき",
      "fresh-breeze": "風の強い日",
      "clear-shallows": "澄んだ浅瀬",
      "morning-mist": "朝霧",
    },
    camera: {
      bank: "岸から",
      bridge: "橋から",
      low: "水面近くから",
      aerial: "上空から",
      top: "真上から",
      side: "真横から",
      tour: "遊覧",
    },
    view: {
      natural: "自然な見た目",
      zones: "領域",
      wireframe: "ワイヤーフレーム",
      "hidden-line": "隠線消去",
      shaded: "陰影",
      normals: "法線",
      elevation: "水位",
    },
    lod: { auto: "距離で切り替え", near: "すべて近景", middle: "すべて中景", far: "すべて遠景" },
    "mist-off": {
      jitter: "ジッター",
      taa: "フレーム間の平均化",
      shadow: "影",
      "soft-shadow": "影のぼかし",
      scattering: "前方散乱",
      cubic: "3 次補間",
    },
    quality: { auto: "自動", low: "低", high: "高" },
    backend: { auto: "自動", webgpu: "WebGPU", webgl2: "WebGL2" },
    instruments: {
      readouts: "数値表示",
      gauge: "波高計",
      ruler: "ものさし",
      stopwatch: "ストップウォッチ",
      section: "断面図",
      compass: "方位盤",
      stats: "描画の統計",
    },
    lang: { "": "自動", en: "English", ja: "日本語" },
  },
  share: "共有",
  close: "閉じる",
  doors: { link: "リンク", iframe: "iframe（授業ページやブログ用）", element: "HTML 要素（自作のページ用）" },
  frameTitle: "波の立つ川",
  copy: "コピー",
  copied: "コピーしました。",
  copyByHand: "テキストを選択しました。Ctrl+C または ⌘C でコピーしてください。",
  savePicture: "画像を保存",
  saveOffline: "オフライン版を保存",
  saveByHand: "ダウンロードが始まらないときは、この画像を右クリックして保存してください。",
  notSaved: (file) => `${file} を作成できませんでした。再読み込みしてから、もう一度お試しください。`,
};

export const demo: typeof en.demo = {
  tagline: "物理法則どおりに波立つ川。ドラッグすると見回せます。",
  lessons: "教材",
  more: "詳しい設定",
};

export const page: typeof en.page = {
  noScripts: "この川を表示するには JavaScript を有効にしてください。",
  blocked: "ここでは川のスクリプトを読み込めませんでした。同じ川を次のファイルで開けます：",
};
