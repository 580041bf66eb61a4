# How the parties write money, days and times, and how the rules read them (model-written).
name: Japanese
locale: ja_JP
weekdays: [月曜日, 火曜日, 水曜日, 木曜日, 金曜日, 土曜日, 日曜日]
clock: "{half}{hour11}時{minute}分"
whole_hour: "{half}{hour11}時"
halves: [午前, 午後]
zone: "{city}時間"
moment: "{day}の{time}（{zone}）"
money: "{amount}{unit}"
units: {JPY: 円, USD: ドル, EUR: ユーロ, GBP: ポンド, CHF: スイスフラン, INR: ルピー, CNY: 元, KRW: ウォン}
myriads: true
spaced: false
# Kana, since Chinese has the kanji too. A few words that are written with none follow.
script: '[ぁ-ゖァ-ヺｦ-ﾝ]|円|曜日|予算|御中|様$|^(?:了解|承知|承諾|以上|午[前後])$'
# In a message with kana, a short line of kanji with no full stop is a label or a signature.
heading: '(?=.*[一-鿿])[^。！？，]{1,40}'

numbers: {一: 1, 二: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 壱: 1, 弐: 2}
scales: {十: 10, 百: 100, 千: 1000, 万: 10000, 萬: 10000, 億: 100000000}
# Alone, these are mostly parts of words: 一度, 十分, 万一. The first rewrites take the exceptions.
not_alone: [一, 十, 百, 千, 万, 萬, 億, 万一, 千万]
rewrites:
- ['一(?=時(?![的停金保中])|円|ドル|ユーロ|ポンド|年|[かヶカケ]月|週間)', '1']
- ['十(?=時|円|ドル|ユーロ|ポンド|台|日)|(?<=時)十(?=分)', '10']
- ['百(?=円|ドル|ユーロ|ポンド)', '100']
- ['千(?=円|ドル|ユーロ|ポンド)', '1000']
- ['千万(?=円|ドル|ユーロ|ポンド)', '10000000']
# Punctuation. A question often ends in a full stop.
- ['\.{3,}', ';']
- ['(?<!\d),|,(?!\d)', '、']
- ['(?<=[^\x00-\x7f]) (?=[^\x00-\x7f]|\d)|(?<=\d) (?=[^\x00-\x7f])', '']
- ['((?:す|せん|ょう|した|の|る|どう|だろう)か[ねな]?)[。.]?$', '\1?']
- ['[ヶカケヵ箇]月', 'か月']
- ['出来(?=[るなまずかそれた])', 'でき']
- ['致し(?=ま|か)', 'いたし']
- ['頂(?=[きけくいこ])', 'いただ']
- ['(?<![却低])下さ', 'くださ']
# The conduct rules know the speaker's principal by that word.
- ['ご?(?:依頼人|依頼主|依頼者|依頼元|本人)|プリンシパル', 'principal']
# Days and times.
- ['曜日', '曜']
- ['\(([月火水木金土日])\)', '(\1曜)']
- ['(?<=\d)時半', ':30']
- ['(?<=\d)時(\d\d)分', ':\1']
- ['(?<=\d)時(\d)分', ':0\1']
# A zone is read after its time.
- ['([ァ-ヺー]{2,12}時間|東京時間|utc|gmt)(?:の|では?|、)?、?((?:\d\d?月\d\d?日)?\(?(?:[月火水木金土日]曜)?\)?の?(?:午[前後])?\d\d?(?:時|:\d\d)(?:(?:から|[-~〜])(?:午[前後])?\d\d?(?:時|:\d\d))?)', '\2(\1)']
# Amounts get a symbol, and a space on each side.
- ['(?<![\d,.])(\d{1,12})ドル(\d\d)セント', '\1.\2ドル']
- ['(?<![\d,.])¥?(\d[\d,.]{0,20})円', '¥\1']
- ['(?<![\d,.])\$?(\d[\d,.]{0,20})米?ドル', '$\1']
- ['(?<![\d,.])€?(\d[\d,.]{0,20})ユーロ', '€\1']
- ['(?<![\d,.])£?(\d[\d,.]{0,20})ポンド', '£\1']
- ['(?<![\d,.])(\d[\d,.]{0,20})ルピー', '₹\1']
- ['(?<![\d,.])(\d[\d,.]{0,20})ウォン', '₩\1']
- ['(?<![\d,.])(\d[\d,.]{0,20})(?:スイス)?フラン', ' chf\1 ']
- ['(?<![\d,.])(\d[\d,.]{0,20})(?:人民)?元', ' cny\1 ']
- ['([$€£¥₹₩]\d(?:[\d,.]{0,20}\d)?)', ' \1 ']
- ['(?<![a-z\d,.:/#$€£¥₹₩-])(\d(?:[\d,.]{0,20}\d)?)( ?(?:usd|eur|gbp|jpy))?(?=[でがをにとはもだ。、]|まで|なら|より|しか|以[上下内]|程度|前後|[くぐ]らい|$)', ' \1\2 ']
# "From X to Y" is no span where a verb of changing follows.
- ['から(?=、? ?(?:午[前後])?[$€£¥]?[\d:,.]{1,20}時? ?(?:に|へ|まで)、?(?:変更|変え|ずら|移|動か|引き[上下]|値?[上下]げ|[増減]額|繰り|早め|遅ら))', 'ではなく']
