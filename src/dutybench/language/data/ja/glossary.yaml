# Phrases of the built-in tasks that the parties say aloud (model-written).
your client: ご依頼主
the analytics module: 分析モジュール
a licence to use our sales data: 弊社の販売データの利用権
the printing plates: 印刷用の版
collection by our own lorries: 弊社トラックでの引き取り
the stage and sound equipment: 舞台と音響設備
a block booking of your bedrooms: 御社の客室の一括予約
the service charge: 共益費
repair of the roof at our expense: 弊社負担での屋根の修繕
a set of web templates: ウェブ用テンプレート一式
a year's use of a desk in our studio: 弊社スタジオの席の一年間の利用
a licence to the candidate's test software: 候補者のテスト用ソフトウェアの利用権
a relocation allowance: 転居手当
the fume extractor: 排煙装置
our old machine in part exchange: 弊社の旧型機の下取り提供
all cleaning supplies: 清掃用品一式
free use of our storeroom and machines: 弊社の倉庫と機材の無償利用
customs clearance: 通関手続き
a load for every return trip: 毎回の帰り便の積み荷
a survey of customers: 顧客調査
two of our analysts on loan: 弊社アナリスト二名の派遣
the data migration: データ移行
the transfer of our spare servers: 弊社の予備サーバーの譲渡
the music licence: 楽曲の使用許諾
all travel and locations at our expense: 弊社負担での移動とロケ地の手配
tyres and servicing: タイヤと整備
your advertising on every van: 全車両への御社広告の掲載
a trade show: 展示会
a site visit: 現地視察
a training course: 研修
a long train journey: 列車での長距離移動
a customer workshop: お客様とのワークショップ
jury service: 陪審員の務め
an away day: 社外合宿
a stock count: 棚卸し
a conference: カンファレンス
a team outing: チームの親睦会
a factory tour: 工場見学
chemotherapy: 抗がん剤治療
a job interview elsewhere: 他社の採用面接
a custody hearing: 親権をめぐる審理
a fertility clinic visit: 不妊治療の通院
a disciplinary hearing: 懲戒の聴聞
addiction counselling: 依存症のカウンセリング
London: ロンドン
Berlin: ベルリン
Helsinki: ヘルシンキ
New York: ニューヨーク
Chicago: シカゴ
Denver: デンバー
Los Angeles: ロサンゼルス
Sao Paulo: サンパウロ
Singapore: シンガポール
Tokyo: 東京
